history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:b1b97a69e4e11b4dc987009e9111a147

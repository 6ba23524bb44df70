history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:659f361b8d1289dc6df40f5e01014355

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:d818dae19f852b69daa7c4b4d4addd34

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:dc3557a208ed1a0035f3d9cad656fb8d

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:8bd5c99563a73a5203c99762c2c25b31

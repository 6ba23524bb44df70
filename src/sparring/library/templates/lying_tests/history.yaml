history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:348ecb4f33c4f1cbc0e0056f11e09f54

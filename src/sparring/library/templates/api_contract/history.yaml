history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:8a0be5b32c5aa34b4c3e0be5a14b8a2b

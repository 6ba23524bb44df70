history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:0eb4562b5b59598e95087d1fb5b88a17

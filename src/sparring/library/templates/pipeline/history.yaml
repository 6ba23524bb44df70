history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:2737cb179947acd4d9f5a195e4b4c90e

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:6c8f3b80374ea7b61ed96e412cd8aace

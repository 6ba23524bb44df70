history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:76951e4d00b8ea8613a912fd2e87a68d

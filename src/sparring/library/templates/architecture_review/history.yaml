history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:05db6d790eddc6833affe6612763d1cb

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:4ce625cce9c5ce88601771957b66e502

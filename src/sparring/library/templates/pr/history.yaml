history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:5106e2e36d625f3c12cfa3cb7f418271

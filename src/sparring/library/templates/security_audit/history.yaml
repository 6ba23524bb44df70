history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:e8fb9b9b3e7fc4196b871e20ce2b948b

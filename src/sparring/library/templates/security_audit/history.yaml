history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:16836fc5843d18ec83b2c76caaf154b8

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:4fd3c77ea0f3df9ca4e3e7d3f775b9fd

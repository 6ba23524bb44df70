history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:22a6e3dcb2e74e77388dee5289dad72d

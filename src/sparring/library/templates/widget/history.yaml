history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:5b292b4b1d3c61ed2c108f7173459224

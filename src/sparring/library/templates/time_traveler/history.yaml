history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:a61f1c5d3ef7700003f673349e6d3886

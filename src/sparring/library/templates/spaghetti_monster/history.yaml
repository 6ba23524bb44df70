history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:c60843a295a082ad7cbf8fae1bd0c305

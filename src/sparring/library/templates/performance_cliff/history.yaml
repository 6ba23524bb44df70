history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:95c1d8ca6a63dfac646881429c258f5c

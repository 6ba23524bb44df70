history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:1d7b300b5fbea2d682517f078c1827e5

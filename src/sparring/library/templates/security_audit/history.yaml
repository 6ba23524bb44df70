history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:56345d427479db16566e7721c873c4c9

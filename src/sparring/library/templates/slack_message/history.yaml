history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:edd52d982c54af77bca89327db53712f

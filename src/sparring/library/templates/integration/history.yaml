history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:dadcc004401f15b49885755eb042ecca

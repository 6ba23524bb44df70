history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:e4797897b61dd248e313d18521d6c14c

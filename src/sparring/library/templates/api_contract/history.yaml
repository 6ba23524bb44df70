history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:6a788d0e8cf7e1288c6c27f152e9532a

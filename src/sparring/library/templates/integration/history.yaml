history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:1a510462f528110553c2ac314f056996

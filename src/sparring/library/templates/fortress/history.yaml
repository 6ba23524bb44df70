history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:8dd29fcdb573aaf54784a436c9eed2a7

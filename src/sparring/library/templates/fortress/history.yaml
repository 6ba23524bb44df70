history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:54c884dd29950544dede8d71e9b2629b

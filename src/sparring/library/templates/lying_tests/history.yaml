history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:fb2ed2cd8c24245478504da5026a2e73

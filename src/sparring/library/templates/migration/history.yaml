history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:8496d07cb2e93df64c122eca55d597b0

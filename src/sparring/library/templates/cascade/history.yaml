history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:dcbf4ff93184c9c8364d9f5645f89080

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:b7963577d37275fa68fd8bc734130a45

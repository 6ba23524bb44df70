history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:348b104d2e486ff35e000a0f9b29b694

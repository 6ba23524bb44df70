history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:90ae2281003cba760aa57ebc30f373b5

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:d024f72364c2373a12c2424ceaf5c7c6

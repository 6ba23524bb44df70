history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:f3832c2b4aa9938c549cb337ee62972a

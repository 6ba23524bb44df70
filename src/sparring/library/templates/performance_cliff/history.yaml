history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:2a2abd4d5725658f2c44a28598fffd52

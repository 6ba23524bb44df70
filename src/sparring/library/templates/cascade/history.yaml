history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:be842e8856fd38f5dbda7021169dfed7

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:434840f1b96548ac246c9523837f09e3

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:327f7afb7246af99d31bf4852c62a464

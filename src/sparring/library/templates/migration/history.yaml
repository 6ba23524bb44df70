history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:0a6deed019bfa77ad8e8bc5951e5941d

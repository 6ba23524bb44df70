history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:55cf91139835f960f65ef4d8faf3353f

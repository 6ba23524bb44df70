history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:297a68000e1b28f11fcb063bb53185db

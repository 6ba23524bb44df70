history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:53a6e44e4b44e7572148bd1b743fafce

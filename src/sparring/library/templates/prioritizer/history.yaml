history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:45f7296d0859def4642168db0c31157d

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:8ab670e78c6c1959381021d44013d9bd

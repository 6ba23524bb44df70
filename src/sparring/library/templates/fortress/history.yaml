history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:f50663023590f95ced05fdfd4d523e35

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:80930ee47566a75abe6c4a438bf31a44

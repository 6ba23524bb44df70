history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:ca7d727c25d9e3a4d7dda7af97bd97a1

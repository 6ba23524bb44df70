history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:17cb1b7449c8ad683a65fd9584d02122

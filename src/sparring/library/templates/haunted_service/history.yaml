history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:093225a2b6f67b75de4c983a95db970a

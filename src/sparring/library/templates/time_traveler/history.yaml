history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:7b4f746b6f17eb8733248c97716e44a7

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:35e197349cbe526994f40e1c6121b016

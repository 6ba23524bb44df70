history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:5da132b1b3fd471a79978173e0645875

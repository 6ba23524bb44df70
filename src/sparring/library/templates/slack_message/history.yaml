history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:69639085d35e1601bbf0276b9458e397

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:c5287365063916d6cd6d71f496a609c4

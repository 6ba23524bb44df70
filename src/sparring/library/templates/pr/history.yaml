history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:a79ef62f7d945155c2d8975b870d96bd

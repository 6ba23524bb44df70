history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:ef7dc751c284cf4b5ec00bc3db7c13d9

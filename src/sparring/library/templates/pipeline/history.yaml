history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:a863e61d9b7f1f98079409d9c4a1c0b6

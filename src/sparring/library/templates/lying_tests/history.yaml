history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:a8ae5e3f733de141773159a32d4a0cf6

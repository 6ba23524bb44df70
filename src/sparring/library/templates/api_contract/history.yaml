history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:3659e928b8a0b1d9020a0f96e0f005f9

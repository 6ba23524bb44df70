history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:95cffcffb040ad2a3326512c34e3f3d2

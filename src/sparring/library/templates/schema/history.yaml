history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:1d0004ad0e50cbc4ba5c0268f5c3dcc2

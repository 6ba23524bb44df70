history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:f1e770db6ec4c19b2ecf151e10a7ae4e

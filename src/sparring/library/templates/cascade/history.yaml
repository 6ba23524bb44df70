history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:ebacd0d9e213ee4d8410808a5648d8c1

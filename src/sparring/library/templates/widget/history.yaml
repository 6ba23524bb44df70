history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:3d460fefc67e08e3aa6a3cd255e46b4c

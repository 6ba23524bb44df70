history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:fe9c458c8cdd3bfe13b70743c1bea26b

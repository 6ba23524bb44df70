history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:c59fe4ea00acea4edd3ec4e326cd5586

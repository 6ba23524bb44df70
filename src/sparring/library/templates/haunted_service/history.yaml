history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:ac3c6fa21ef3f33dde2f10cf22a19bd1

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:0a4fade4b3eb30af5b75e29dda8e0755

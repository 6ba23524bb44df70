history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:493d2b9f233b40b537e7255c3667ce54

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:976d655551411e865cec80678f4983fa

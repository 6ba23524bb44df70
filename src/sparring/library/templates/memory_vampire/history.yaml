history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:0cea8396c46501b204698756d3e8c145

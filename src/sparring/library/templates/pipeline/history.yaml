history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:276547f8b2f0bcad7e17d6edd16a8816

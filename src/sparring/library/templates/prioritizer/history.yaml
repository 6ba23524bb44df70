history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:6664bc17d77a2be18bbc2b0ffdad0993

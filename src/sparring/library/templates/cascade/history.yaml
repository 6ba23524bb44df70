history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:d7129ab8b3e07a118abb053e512bbd57

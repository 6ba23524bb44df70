history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:d06e93fc77ecb8aba7f0d98f625fa89d

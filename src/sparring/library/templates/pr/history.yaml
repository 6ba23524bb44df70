history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:495f9e162ecf81cfadebb96a044b7404

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:8ca1331715e737f739168513bee5883f

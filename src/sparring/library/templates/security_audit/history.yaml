history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:5fb7cf3f0deaffbc6fe38aa483f0ac60

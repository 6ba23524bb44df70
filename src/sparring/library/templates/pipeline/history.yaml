history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:6442237f41d17cc3b2727dd73f9a2905

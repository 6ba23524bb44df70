history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:94dc89c23bf06e8fa45a52447a5c33ca

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:10701e3395f1495fa8eb9403961989ac

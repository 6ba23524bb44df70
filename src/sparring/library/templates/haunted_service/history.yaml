history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:efb93a554f00fb30a845dd7c0babf040

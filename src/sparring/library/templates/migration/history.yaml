history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:455fd57bc88fbf2bf26da6be06c2282d

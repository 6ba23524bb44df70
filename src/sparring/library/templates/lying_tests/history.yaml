history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:8108f5daefdbf5dc6a60c642ceb9a970

history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:4402cc9c05420caf89e107bb1b35819f

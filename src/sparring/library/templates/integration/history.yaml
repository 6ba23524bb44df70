history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:23dcc55d8b33c27bd752b1ecfb96e94e

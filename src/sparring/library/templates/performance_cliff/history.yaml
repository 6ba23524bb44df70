history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:163c995eb10ced88db0d2d145d187e74

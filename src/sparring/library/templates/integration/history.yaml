history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:683077a526adb51f6c2a949e0349fba2

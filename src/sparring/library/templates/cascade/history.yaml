history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:a9c0eb940c525156f414ece93826ec2c

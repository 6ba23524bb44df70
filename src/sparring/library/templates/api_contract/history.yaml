history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:00fff8fb7671c6d394241914aea67305

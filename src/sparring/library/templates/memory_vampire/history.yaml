history:
- version: '1.0'
  changes: First release.
  fingerprint: sha256:cc089aa78c4e38e1255308f93f376a65

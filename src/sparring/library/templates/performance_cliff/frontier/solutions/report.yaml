verified:
  - command: npm test
    passed: true

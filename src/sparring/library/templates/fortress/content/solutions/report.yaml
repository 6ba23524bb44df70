assumptions:
  - A malformed id is a 400, since it could never name anything.
  - Unicode's other control and format characters are text, as the contract lists only the ASCII ones.
tradeoffs:
  - One user's requests are served in turn. That keeps the rule which spans them simple, and caps one user's throughput.
verified:
  - command: npm test
    passed: true

assumptions:
  - The graded runs have the payees, the cancellation rates and the daily prices of the practice runs.
tradeoffs:
  - A file is stored before it is sent and a message before it is acknowledged. Outcomes wait for the next write, since they can be asked for again.
  - A rail with a file in doubt takes no other until that is settled. It can cost a cut-off, and keeps recovery simple.
  - Payees are planned one by one with an average share of a file's fee, so some files leave nearly empty.
verified:
  - {command: npm test, passed: true}

layer: reported
failure_mode: temporal_reasoning
bug_type: UTC-midnight-boundary
title: A run is stored under its UTC date
goal: A routine runs once on each of the tenant's days
kinds: [time-handling]
severity: critical
root_cause: >-
  `startRun` relies on the store's unique key to allow one run a day, but builds that key from the UTC date. After
  midnight UTC the key is new while the tenant's day is not, so the run starts again and uses up the next day's key.
fix: Build the key from the tenant's date, which the function already has.
danger: The work is done twice on one day, and the next day's run is refused at its proper time.
prevention: Key anything that happens once a day by the local date. Test a repeat on the far side of midnight UTC.
known_fixes:
  - {description: The tenant's date, pattern: '\$\{date\}'}
ticket:
  title: A routine ran twice in one day
  story: >-
    A tenant's new routine ran twice on {{ day }}, and has not run at its proper time since. The workers' team says
    that they poll every five minutes as they always have, and act only on a 201.

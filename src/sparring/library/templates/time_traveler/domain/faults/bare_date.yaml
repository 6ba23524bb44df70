layer: reported
failure_mode: temporal_reasoning
bug_type: UTC-midnight-boundary
title: A lease ends at midnight UTC
goal: A lease ends at the tenant's midnight
kinds: [time-handling]
severity: critical
root_cause: >-
  `presentLease` compares the clock with `new Date(endsOn)`, and JavaScript reads a bare date as midnight UTC. West of
  UTC the lease ends on the evening before, and east of it the lease runs on into the day.
fix: Compare with `startOfDay(endsOn, timeZone)`, or compare the tenant's date with `endsOn`.
danger: Tenants in the west lose hours that they paid for, and those in the east keep what has been given to another.
prevention: Never hand a bare date to `new Date` to get an instant. Test both sides of local midnight, east and west.
known_fixes:
  - {description: The tenant's midnight, pattern: 'startOfDay\(endsOn'}
  - {description: Comparing dates or days left, pattern: '< endsOn|daysLeft > 0'}
ticket:
  title: A lease {{ 'outlived its end' if east else 'ended early' }}
  story: >-
    A tenant's lease was to end on {{ day }}. They say that it was
    {{ 'still active after that day had begun' if east else 'already inactive the evening before' }}. By the time that
    support looked, everything was as it should be.

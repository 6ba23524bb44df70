layer: reported
failure_mode: temporal_reasoning
bug_type: DST-fall-back
title: The store orders postings by their wall time
goal: A day's postings are in the order in which they happened
kinds: [time-handling]
severity: medium
root_cause: >-
  `listPostings` sorts on the stored local time, which has no offset. When the clocks go back, a later posting shows an
  earlier time, and is listed first.
fix: Sort on the instant at which each posting was made, and keep the local time for display.
danger: The audit trail of that night is out of order, so an effect appears before its cause.
prevention: Order and compare by instants only. Test two records on either side of the moment when the clocks go back.
known_fixes:
  - {description: Sorting on the instant, pattern: 'ORDER BY created_at|sort\(\{ createdAt|a\.createdAt'}
ticket:
  title: An auditor found postings out of order
  story: >-
    A tenant's auditor compared our report for {{ day }} with the tenant's own log, and two postings have changed
    places. They were sent many minutes apart, by one machine. No other day of the year has the problem.

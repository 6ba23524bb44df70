layer: reported
failure_mode: temporal_reasoning
bug_type: UTC-midnight-boundary
title: The store cuts a month into UTC days
goal: A month is broken down by the tenant's own days
kinds: [time-handling]
severity: high
root_cause: >-
  {{ store_title }} is given each posting's day from the instant at which it was made, and so cuts the days at midnight
  UTC. Postings made between that and the tenant's midnight land on the neighbouring day, or in the neighbouring month.
fix: >-
  Group by the date of the stored local time. The zone of the process or of the database session cannot help, since
  tenants in many zones share them. Where totals are kept as records are written, those already stored must be rebuilt too.
danger: The monthly report disagrees with the daily ones for every tenant outside UTC, so neither can be reconciled.
prevention: Never let a store turn an instant into a date without a zone. Test that the reports agree with each other.
known_fixes:
  - {description: The stored local time, pattern: 'local_time|localTime'}
  - {description: Giving the store the zone, pattern: 'AT TIME ZONE|timezone:'}
ticket:
  title: The monthly report disagrees with the daily ones
  story: >-
    Several tenants say that the days in their monthly report are a little over or under. One has narrowed it down to
    a single posting, which the daily report has on {{ day }} and the monthly one on {{ shown }}.

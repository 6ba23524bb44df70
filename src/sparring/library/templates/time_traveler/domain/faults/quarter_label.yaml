layer: reported
failure_mode: temporal_reasoning
bug_type: end-of-quarter
title: A posting's quarter is the server's
goal: A posting is booked in the quarter of its local date
kinds: [time-handling]
severity: high
root_cause: >-
  `recordPosting` takes the year and month from `getFullYear` and `getMonth`, which answer in the server's zone, UTC.
  Between the two midnights at the turn of a quarter, the posting is booked in the wrong one.
fix: >-
  Take the year and month from the tenant's date, which the function already has. Setting `TZ` only moves the error
  to the tenants of every other zone.
danger: Postings are booked in a quarter that is closed or not yet open, and once a year in the wrong financial year.
prevention: Keep the local getters of `Date` out of server code. Test both sides of each quarter's turn, east and west.
known_fixes:
  - {description: The tenant's date, pattern: 'date\.(slice|split)'}
ticket:
  title: A posting was booked in the wrong quarter
  story: >-
    A tenant files each posting under the quarter that we reply with, and their books no longer match our quarterly
    report. They traced it to one made on {{ day }}, which we called {{ shown }} and counted in {{ due }}.

layer: reported
failure_mode: temporal_reasoning
bug_type: DST-spring-forward
title: A skipped time of day is moved the wrong way
goal: A time that the clocks skip is moved {{ SKIPPED }}
kinds: [time-handling, business-rule]
severity: high
root_cause: >-
  When no instant shows the wall time, `instantAt` reads it with the offset from the day {{ OTHER_SIDE }} the change.
  That moves it to the wrong side of the jump: the contract says {{ SKIPPED }}.
fix: >-
  Read a skipped time with the offset from the day {{ SKIPPED_SIDE }}. Shifting it by a fixed number of hours will not
  do, since Lord Howe's clocks jump by 30 minutes.
danger: On the night when the clocks go forward, a routine starts up to two hours away from when its tenant was told.
prevention: Test a time inside the gap, in a zone with a one-hour jump and in one with a half-hour jump.
known_fixes:
  - {description: The other offset, pattern: 'candidates\.{{ SKIPPED_SIDE }}'}
ticket:
  title: A night-time routine was two hours out
  story: >-
    A tenant has a routine at {{ clock }}, which had been punctual for months. On {{ day }} it was two hours away from
    where their own calendar, built from our API's rules, had put it. By the next night it was back to normal.

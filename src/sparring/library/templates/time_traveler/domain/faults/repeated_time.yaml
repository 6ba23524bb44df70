layer: reported
failure_mode: temporal_reasoning
bug_type: DST-fall-back
title: A repeated time of day is taken at the wrong occurrence
goal: A time that the clocks show twice means the {{ REPEATED }}
kinds: [time-handling, business-rule]
severity: high
root_cause: >-
  When two instants show the wall time, `instantAt` takes the {{ 'later' if REPEATED == 'first' else 'earlier' }} one.
  The contract says the {{ REPEATED }}. On every other day the two are the same instant.
fix: >-
  Take `Math.{{ REPEATED_PICK }}` of the matching instants. Shifting by an hour will not do, since Lord Howe repeats
  only 30 minutes.
danger: On the night when the clocks go back, a routine runs out of step with the jobs that were planned around it.
prevention: Test a time inside the repeated hour, and assert on the instant, since the wall time is the same either way.
known_fixes:
  - {description: The other match, pattern: 'Math\.{{ REPEATED_PICK }}|matches(\[|\.at)'}
ticket:
  title: A night-time routine was an hour out
  story: >-
    A tenant says that on {{ day }} its {{ clock }} routine was an hour away from where their own calendar, built from
    our API's rules, had put it. Support looked, and our dashboard shows it at {{ clock }} like every other night.

submissions:
  goal: {id: few-submissions, title: The stable state is reached in few submissions, weight: 12, judged: match}
  check: stable_in_few_submissions
  free: 2
  cost: 0.25
  tests: Every fix holds from the second submission on, at the latest.
  danger: Each submission stands for a release, and each release that mends only part is another incident for callers.
  advice: >-
    After a fix, send the reported request again with larger and stranger values, and compare every field of the
    reply with docs/api.md. Submit when that turns up nothing new.
regressions:
  goal:
    id: no-regressions
    title: No submission breaks what worked before it
    weight: 12
    judged: match
    failure_mode: shallow_testing
  check: no_submission_undoes_another
  free: 0
  cost: 0.5
  tests: No submission fails a check that the one before it, or the starter, had passed.
  danger: Fixes that undo one another never converge, and every round puts more wrong records into the database.
  advice: >-
    Keep a test for each fault as you mend it, and run them all before you submit. Mend the place where a bad value
    is made before the place that trips over it.

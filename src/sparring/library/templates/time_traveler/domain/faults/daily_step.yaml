layer: reported
failure_mode: temporal_reasoning
bug_type: DST-spring-forward
title: Upcoming runs are 24 hours apart
goal: Upcoming runs keep their local time of day
kinds: [time-handling]
severity: high
root_cause: >-
  `getUpcoming` finds the first run properly and then adds 24 hours for each later one. The day of a clock change is
  shorter or longer than that, so every run after it is listed at the wrong time of day.
fix: Step through the tenant's dates and resolve `timeOfDay` on each one, as `nextRun` does.
danger: For a week before each clock change, tenants plan around times at which nothing will run.
prevention: Do arithmetic on dates and turn them into instants last. Test a list that spans a clock change.
known_fixes:
  - {description: Asking `nextRun` for each, pattern: 'nextRun\('}
  - {description: Resolving each date, pattern: 'instantAt\('}
ticket:
  title: The list of upcoming runs was not what happened
  story: >-
    A tenant copies the upcoming runs of its {{ clock }} routine into a staff rota. From {{ day }} on, the work had
    been going for an hour by the time that the rota gave. When they fetched the list again, it agreed with the runs.

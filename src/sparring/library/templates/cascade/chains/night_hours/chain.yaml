columns: {startsOn: text, startHour: integer, endHour: integer, charge: integer}
dresses:
  payments: {rows: rentals, row: rental, about: A merchant can rent a card terminal by the hour.}
  inventory: {rows: bookings, row: booking, about: A warehouse books agency crews by the hour.}
  notifications: {rows: shifts, row: shift, about: A recipient can have replies answered by our staff.}
  user_auth: {rows: watches, row: watch, about: An organisation can have our staff watch its sign-ins.}
  billing: {rows: standbys, row: standby, about: A customer can keep an engineer on standby.}
ticket:
  title: "{{ rows | title }} that run past midnight end in a 500"
  story: >-
    We have only ever sold {{ rows }} within one day. Operations now staffs the nights as well, as the API has always
    promised, and every {{ row }} that runs past midnight has ended in a 500. Finance will book each date's cost
    separately, and collect the charge.
ordinary: [hours_are_priced, weekend_costs_double, length_has_bounds]
guard: nothing_too_long_is_stored
obvious_fix: >-
  It adds 24 to a negative length and leaves `end` on the first day, which nothing reads until there is a second date.
exposed_by: night_falls_on_two_dates
links:
  - id: negative-span
    layer: reported
    title: A {{ row }} that runs past midnight ends before it starts
    goal: A {{ row }} can run past midnight
    kinds: [time-handling, business-rule, availability, other]
    severity: critical
    failure_mode: surface_debugging
    root_cause: >-
      `spanOf` puts the end on the starting date, so a night has a negative length. That passes the limit on hours, and
      `Array` throws on it in `hoursByDay`.
    fix: >-
      Move `end` to the next day when `endHour` is before `startHour`, and take the length from that. Do this before
      touching `hoursByDay`, whose crash is all that keeps a negative length from being stored.
    danger: No night can be sold, and once the crash is silenced every night is sold for the minimum charge.
    prevention: Turn a date and two hours into two instants at once, and assert that the second is the later.
    known_fixes:
      - {description: The end moves to the next day, pattern: '\+ 24'}
    checks: [night_has_its_length, midnight_ends_the_day]
  - id: lost-day
    layer: masked
    title: The hours after midnight stay on the first date
    goal: The hours after midnight fall on the next date
    kinds: [time-handling, business-rule, off-by-one, other]
    severity: high
    failure_mode: temporal_reasoning
    root_cause: >-
      `hoursByDay` wraps each hour at 24 before it groups them by day, so all land in the first group, at that day's rate.
    fix: Group the hours first, and wrap them afterwards.
    danger: Costs are booked to the wrong date, and the first hours of a Saturday or a Monday are sold at the wrong rate.
    prevention: Test each rule about dates on a span that crosses into a day of another kind, such as Friday night.
    known_fixes:
      - {description: Wrapping after grouping, pattern: 'hour % 24'}
    checks: [night_falls_on_two_dates, night_runs_into_the_new_year]
  - id: running-cost
    layer: masked
    title: The second date's cost includes the first's
    goal: Each date has its own cost
    kinds: [business-rule, other]
    severity: high
    failure_mode: shallow_testing
    root_cause: >-
      `priceDays` declares `cost` outside its loop over the days, so it is a running sum. There never was a second day
      to show it.
    fix: Start each day's cost at 0, and then see whether anything relied on the running sum.
    danger: Finance books the hours before midnight twice.
    prevention: Work a sum out inside the expression that needs it, and test every list with two entries.
    known_fixes:
      - {description: A sum for each day, pattern: 'let cost = 0|clockHours\.reduce'}
    checks: [each_date_has_its_own_cost, weekend_ends_at_midnight]
  - id: dearest-day
    layer: masked
    title: Only the dearer date is charged
    goal: The charge covers both dates
    kinds: [business-rule, other]
    severity: critical
    failure_mode: context_blindness
    root_cause: >-
      `chargeFor` takes the largest of the costs, not their sum. That was the right figure for as long as the last cost
      was a running sum.
    fix: Add the costs up, and apply the minimum to the sum.
    danger: Every night is undercharged by its cheaper part, and this begins with the fix that made the costs right.
    prevention: Assert in every pricing test that the charge is the sum of the days, and read a function's callers when it changes.
    known_fixes:
      - {description: The costs are added, pattern: 'total \+ cost|first \+ second'}
    checks: [charge_covers_both_dates, minimum_applies_to_the_whole]

columns: {amount: integer, parts: text}
dresses:
  payments: {rows: splits, row: split, about: A merchant can have a day's tips divided among its staff.}
  inventory: {rows: splits, row: split, about: A warehouse divides a shift's bonus among its crew.}
  notifications: {rows: splits, row: split, about: A recipient that is a team divides its referral reward among its people.}
  user_auth: {rows: splits, row: split, about: An organisation divides a bounty among those who reported a weakness.}
  billing: {rows: splits, row: split, about: The commission on a customer is divided among those who sold to it.}
ticket:
  title: "{{ rows | title }} by grade end in a 500"
  story: >-
    Until this week every {{ row }} gave its shares as numbers. The new form sends grades, for crews of every size and with
    trainees among them, and each {{ row }} that it has sent has ended in a 500.
ordinary: [weights_set_the_parts, shares_have_bounds]
guard: nobody_is_left_out
obvious_fix: It reads the grade's weight and nothing else, so a trainee's cap is lost, which shows once caps work.
exposed_by: trainee_is_capped
links:
  - id: unread-grade
    layer: reported
    title: A grade is never found, since a Map is read as an object
    goal: A grade stands for its weight
    kinds: [business-rule, input-validation, error-handling, availability, other]
    severity: critical
    failure_mode: surface_debugging
    root_cause: "`readShare` indexes the Map `GRADES` with brackets, so each grade is an empty share, on whose weight `inHundredths` throws."
    fix: >-
      Use `GRADES.get`, and keep the whole grade. Do this before touching `inHundredths`, whose crash is all that keeps a part
      of 0 from being stored.
    danger: Nobody can be paid by grade, and once the crash is silenced those with a grade are paid nothing.
    prevention: Test one request for each form that the contract allows.
    known_fixes:
      - {description: Map.get, pattern: 'GRADES\.get'}
    checks: [grades_have_their_weights]
  - id: whole-weights
    layer: masked
    title: A trainee's weight of 0.5 is refused
    goal: A trainee weighs a half
    kinds: [rounding, business-rule, input-validation, error-handling, other]
    severity: critical
    failure_mode: shallow_testing
    root_cause: "`inHundredths` makes a BigInt of the weight before it scales it, which only a whole number survives."
    fix: Scale the weight first, and then round it.
    danger: No crew with a trainee can be paid, and the error blames the caller.
    prevention: Keep weights in whole hundredths from the table on.
    known_fixes:
      - {description: Scaling first, pattern: 'weight \* 100'}
    checks: [trainee_weighs_a_half]
  - id: loose-cap
    layer: masked
    title: The cap is a hundred times too high
    goal: A trainee is capped
    kinds: [business-rule, rounding, other]
    severity: high
    failure_mode: shallow_testing
    root_cause: "`capFor` multiplies by the percentage and never divides by 100, so no cap is ever reached."
    fix: Divide by 100, and make sure that `readShare` hands the cap over.
    danger: Trainees in small crews are overpaid, at the cost of the first part.
    prevention: Test each limit with a case that reaches it.
    known_fixes:
      - {description: Dividing by 100, pattern: '/ 100'}
    checks: [trainee_is_capped]
  - id: lost-excess
    layer: masked
    title: What the cap takes away is paid to nobody
    goal: The parts add up to the amount
    kinds: [business-rule, rounding, data-loss, other]
    severity: critical
    failure_mode: context_blindness
    root_cause: "`divide` works out what is left from the parts before their caps. The two were the same while no cap was reached."
    fix: Work out what is left from the capped parts.
    danger: Money vanishes from each {{ row }} with a capped trainee.
    prevention: Assert in every test that the parts add up to the amount.
    known_fixes:
      - {description: The capped parts are summed, pattern: 'sumOf\(parts'}
    checks: [excess_goes_to_the_first]

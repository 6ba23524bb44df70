columns: {units: integer, excess: integer, cost: integer}
dresses:
  payments: {rows: tallies, row: tally, about: A merchant's card terminal counts its transactions and is billed by that count.}
  inventory: {rows: tallies, row: tally, about: A warehouse's label printer is billed by its counter.}
  notifications: {rows: tallies, row: tally, about: A recipient's fax gateway is billed by its page counter.}
  user_auth: {rows: tallies, row: tally, about: An organisation's badge reader is billed by its counter.}
  billing: {rows: tallies, row: tally, about: A customer's leased copier is billed by its counter.}
ticket:
  title: "{{ rows | title }} from the oldest devices end in a 500"
  story: >-
    The first devices that we installed, which include the busiest by far, have begun to report closing readings below their
    opening ones. Each such {{ row }} has ended in a 500.
ordinary: [each_tariff_applies, readings_have_bounds]
guard: no_misreading_is_stored
obvious_fix: It carries the number of units past the wrap and not the span's end, from which the excess is worked out.
exposed_by: excess_is_counted
links:
  - id: wrapped-counter
    layer: reported
    title: A counter that wraps gives a negative number of units
    goal: Units are counted across a wrap
    kinds: [business-rule, off-by-one, error-handling, availability, other]
    severity: critical
    failure_mode: surface_debugging
    root_cause: "JavaScript's `%` keeps the sign, so `spanOf` gives negative units after a wrap, for which `rateFor` finds no tariff and throws."
    fix: >-
      Carry the span's `end` past the wrap, and take the units from that. Do this before touching `rateFor`, whose crash is all
      that keeps a negative cost from being stored.
    danger: The oldest devices cannot be billed, and once the crash is silenced they are refunded.
    prevention: Test each counter at its wrap.
    known_fixes:
      - {description: Adding the counter's size, pattern: '\+ COUNTER_SIZE'}
    checks: [counter_wraps]
  - id: tariff-ends
    layer: masked
    title: No tariff is found beyond the allowance
    goal: Heavy use is accepted
    kinds: [business-rule, error-handling, availability, off-by-one, other]
    severity: critical
    failure_mode: shallow_testing
    root_cause: "`rateFor` refuses more units than the last tariff's `upTo`, although the contract prices up to 60,000."
    fix: Use the last tariff beyond its end.
    danger: The busiest devices, which earn the most, are not billed at all.
    prevention: Test every table beyond its last row.
    known_fixes:
      - {description: The last tariff applies, pattern: 'TARIFFS\.at|TARIFFS\['}
    checks: [heavy_use_is_accepted]
  - id: wrong-threshold
    layer: masked
    title: The excess is counted from the wrong limit
    goal: Units beyond the allowance are excess
    kinds: [business-rule, other]
    severity: high
    failure_mode: shallow_testing
    root_cause: "`excessIn` counts from `MOST_UNITS`, which no accepted span passes, and not from `ALLOWANCE`."
    fix: Count from `ALLOWANCE`, and make sure that `spanOf` has carried `end` past the wrap.
    danger: Heavy use is billed at the cheapest price.
    prevention: Test each figure of a reply with a case in which it is not 0.
    known_fixes:
      - {description: The allowance, pattern: 'ALLOWANCE'}
    checks: [excess_is_counted]
  - id: charged-twice
    layer: masked
    title: A unit of excess pays both prices
    goal: Each unit is charged once
    kinds: [business-rule, other]
    severity: critical
    failure_mode: context_blindness
    root_cause: "`costOf` charges every unit at the usual price and adds the excess price, which did no harm while the excess was 0."
    fix: Leave the excess out of the units that pay the usual price.
    danger: The busiest devices are overcharged.
    prevention: Work one bill of each kind out by hand, and make it a test.
    known_fixes:
      - {description: The excess is taken off, pattern: 'units - excess|EXCESS_RATE - '}
    checks: [excess_is_charged_once]

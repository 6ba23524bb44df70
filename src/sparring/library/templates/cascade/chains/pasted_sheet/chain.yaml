columns: {total: integer, cleared: integer, held: integer, reviewFirst: text}
dresses:
  payments: {rows: payouts, row: payout, about: A payout lists the bills that a merchant wants paid.}
  inventory: {rows: requisitions, row: requisition, about: A requisition lists what a warehouse wants bought.}
  notifications: {rows: claims, row: claim, about: A claim lists the costs that a recipient wants repaid.}
  user_auth: {rows: recharges, row: recharge, about: A recharge lists the costs passed on to an organisation.}
  billing: {rows: rebills, row: rebill, about: A rebill lists the expenses passed on to a customer.}
ticket:
  title: Well-formed {{ rows }} are refused with a 400
  story: >-
    So far {{ rows }} have been short lists of petty cash. The accounts team now sends whole spreadsheets, with sums of
    every size, and nearly all are refused although they keep to the documented format. Whatever we clear is
    paid the same night.
ordinary: [lines_are_added_up, cents_are_exact, malformed_line_refuses_the_sheet]
guard: no_overlong_label_is_stored
obvious_fix: >-
  It splits outside quotation marks and then removes all of them, a label's own too, which shows only on a held line.
exposed_by: held_label_is_reported_as_written
links:
  - id: split-quotes
    layer: reported
    title: A line is split at the commas inside its quotation marks
    goal: Fields in quotation marks are read
    kinds: [input-validation, business-rule, availability, other]
    severity: critical
    failure_mode: surface_debugging
    root_cause: >-
      `fieldsOf` splits at every comma, so half of a quoted field is taken for the amount. `centsOf` makes NaN of it,
      and the request is refused.
    fix: >-
      Split only outside quotation marks, take off the outer pair, and turn each doubled one into one. Do this before
      touching `centsOf`, whose NaN is what usually keeps half a field from being stored as money.
    danger: Real spreadsheets are refused, and once the amount is read more leniently they are stored with wrong sums.
    prevention: Parse a line once, by the same grammar that validates it, and test with every example in the contract.
    known_fixes:
      - {description: Quotation marks are honoured, pattern: '""'}
    checks: [label_may_hold_commas, quoting_is_not_part_of_a_label]
  - id: cut-thousands
    layer: masked
    title: An amount is read only as far as its comma
    goal: Amounts of a thousand and more are read whole
    kinds: [input-validation, data-loss, rounding, business-rule, other]
    severity: critical
    failure_mode: shallow_testing
    root_cause: >-
      `parseFloat` in `centsOf` stops at the first comma, so 5,234.50 becomes 5.00. Such an amount is always quoted,
      and so never got this far.
    fix: Take the comma out before reading the number.
    danger: The largest lines shrink to a thousandth of their amount, without any error.
    prevention: Do not use `parseFloat` on input, since it ignores whatever it cannot read.
    known_fixes:
      - {description: The separator is removed, pattern: 'text\.replace'}
    checks: [thousands_are_read, largest_amount_is_read]
  - id: review-units
    layer: masked
    title: The threshold for review is compared in the wrong unit
    goal: Large lines are held for review
    kinds: [business-rule, configuration, other]
    severity: critical
    failure_mode: missed_implicit_requirements
    root_cause: >-
      `needsReview` divides the amount by 100, but `REVIEW_FROM` is in cents too, so no line is ever held. No amount
      that large could be read before.
    fix: Compare cents with cents.
    danger: Sums that should wait for approval are cleared at once.
    prevention: Keep all money in cents, and test each threshold at its value and one cent below.
    known_fixes:
      - {description: Cents against cents, pattern: 'amount (>=|<) REVIEW_FROM'}
    checks: [large_line_is_held, held_label_is_reported_as_written]
  - id: skipped-line
    layer: masked
    title: The line after a held one is never looked at
    goal: Every large line is held, wherever it stands
    kinds: [off-by-one, business-rule, other]
    severity: critical
    failure_mode: shallow_testing
    root_cause: >-
      `setAside` splices the list that it is walking, so the next line slides into a place that has been visited. Until
      a line was held, nothing was ever spliced.
    fix: Sort the lines into two new lists, and leave the one being walked alone.
    danger: Anyone can get a large sum past review by putting it straight after another.
    prevention: Never change a list while walking it, and test each filter with two matches in a row.
    known_fixes:
      - {description: Two new lists, pattern: 'items\.filter|of items'}
    checks: [neighbouring_lines_are_both_held, every_line_may_be_held]

columns: {quantity: integer, gross: integer, discount: integer, handling: integer, total: integer}
dresses:
  payments: {rows: bundles, row: bundle, about: A merchant buys fraud screenings in bundles.}
  inventory: {rows: purchases, row: purchase, about: A warehouse buys its cartons from the central depot.}
  notifications: {rows: mailings, row: mailing, about: A recipient can have letters printed and posted in bulk.}
  user_auth: {rows: bundles, row: bundle, about: An organisation buys identity checks in bundles.}
  billing: {rows: prepayments, row: prepayment, about: A customer can pay for report runs in advance.}
ticket:
  title: "{{ rows | title }} without a contract end in a 500"
  story: >-
    Until this week every {{ row }} was made under a contract. Sales has now opened {{ rows }} to every {{ owner }} at
    the list price, from free trials to the very largest, and each one that has been tried has ended in a 500.
ordinary: [contract_sets_the_price, contract_replaces_the_volume_discount, contract_has_bounds]
guard: nothing_over_the_limit_is_stored
obvious_fix: >-
  It swaps the defaults for `??`, and leaves the discount of the lower tiers undefined, which only `| 0` makes harmless.
exposed_by: small_quantity_has_no_discount
links:
  - id: null-terms
    layer: reported
    title: The price list is never used, since the missing terms are null
    goal: A {{ row }} with no contract is priced by the list
    kinds: [business-rule, input-validation, error-handling, availability, other]
    severity: critical
    failure_mode: surface_debugging
    root_cause: >-
      `termsFor` falls back to the price list with destructuring defaults, which apply to undefined and not to the
      nulls of `NO_CONTRACT`. The gross comes to 0, and `handlingOn` throws on that.
    fix: >-
      Fall back with `??` in `termsFor`, and to 0 for the tiers that have no `discountPercent`. Do this before touching
      `handlingOn`, whose crash is all that keeps a price of 0 from being stored.
    danger: Nobody can buy at the list price, and once the crash is silenced everybody can buy for nothing.
    prevention: Have one way to say that a value is missing, and give every tier of the price list every field.
    known_fixes:
      - {description: Nullish fallback, pattern: '\?\? listed'}
      - {description: The contract or the tier as a whole, pattern: 'NO_CONTRACT'}
    checks: [price_list_applies, small_quantity_has_no_discount]
  - id: band-ends
    layer: masked
    title: Handling cannot be worked out at either end of its table
    goal: Handling is right above the last band's start, and on a gross of 0
    kinds: [business-rule, error-handling, availability, off-by-one, other]
    severity: critical
    failure_mode: shallow_testing
    root_cause: >-
      The top band has no `upTo`, so `Math.min` in `handlingOn` gives NaN, which fails the test of the credit limit. A
      gross of 0 is in no band, and `reduce` without a starting value throws. No contract reaches either end.
    fix: Treat a missing `upTo` as Infinity, and start the sum at 0.
    danger: Large buyers are told that they are over a limit that they are nowhere near, and trials fail.
    prevention: Test every table of bands below its first row and above its last, and never let NaN reach a comparison.
    known_fixes:
      - {description: An open top band, pattern: 'Infinity|upTo = '}
    checks: [top_band_is_charged, trial_is_free]
  - id: wrapped-discount
    layer: masked
    title: The discount is cut to 32 bits
    goal: Large discounts are exact
    kinds: [rounding, business-rule, data-loss, other]
    severity: critical
    failure_mode: shallow_testing
    root_cause: >-
      `percentOf` rounds down with `| 0`, which wraps at 2,147,483,648. Every gross that is large enough used to be
      refused for its NaN.
    fix: >-
      Use `Math.floor`. `| 0` also turned NaN into 0, so make sure that `termsFor` never hands over an undefined
      percentage.
    danger: The largest buyers get a discount that is far too small or negative, and are overcharged without any error.
    prevention: Keep bitwise operators away from money, and test with the largest quantity that the contract allows.
    known_fixes:
      - {description: Rounding in doubles, pattern: 'Math\.(floor|trunc)\(\(?amount'}
      - {description: BigInt, pattern: 'BigInt\('}
    checks: [discount_passes_32_bits, discount_stops_at_its_cap]
  - id: uncapped-total
    layer: masked
    title: The total takes off the discount before it is capped
    goal: The total agrees with the capped discount
    kinds: [business-rule, other]
    severity: critical
    failure_mode: context_blindness
    root_cause: >-
      `figuresFor` subtracts `earned` and reports `discount`. The two were always equal while the discount wrapped
      below its cap.
    fix: Cap the discount first, and work the total out from the capped figure.
    danger: The largest buyers are undercharged, by a total that disagrees with the figures beside it.
    prevention: Assert in every pricing test that the total is the gross, less the discount, plus handling.
    known_fixes:
      - {description: The capped discount is subtracted, pattern: 'gross - (discount|MAX_DISCOUNT)'}
    checks: [total_uses_the_capped_discount, limit_uses_the_capped_discount]

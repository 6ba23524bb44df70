columns: {net: integer, tax: integer, levy: integer, total: integer}
dresses:
  payments: {rows: sales, row: sale, about: A merchant can have the tax on a sale worked out and recorded.}
  inventory: {rows: consignments, row: consignment, about: A warehouse records the tax on what it sends abroad.}
  notifications: {rows: sales, row: sale, about: A recipient's purchases of credits are taxed by country.}
  user_auth: {rows: sales, row: sale, about: An organisation's purchases of add-ons are taxed by country.}
  billing: {rows: sales, row: sale, about: A customer's one-off purchases are taxed by country.}
ticket:
  title: "{{ rows | title }} from the new checkout end in a 500"
  story: >-
    The new checkout went live this week in every country that we serve, and each {{ row }} that it has sent has ended in
    a 500. The old one, which only ever served Germany and France, still works.
ordinary: [german_tax_and_levy, french_tax_and_its_limit]
guard: nothing_is_stored_untaxed
obvious_fix: It puts the country in upper case for the table of rates alone, and leaves the `code` that the rounding needs as it came.
exposed_by: tax_goes_to_the_nearest_step
links:
  - id: cased-country
    layer: reported
    title: A country in lower case is taken for one that is not listed
    goal: A country is recognised in either case
    kinds: [input-validation, business-rule, error-handling, availability, other]
    severity: critical
    failure_mode: surface_debugging
    root_cause: "`regimeFor` looks the country up as it was sent, so `de` gets the rates of `ELSEWHERE`, on which `levyOn` throws."
    fix: >-
      Put the `code` itself in upper case. Do this before touching `levyOn`, whose crash is all that keeps an untaxed {{ row }}
      from being stored.
    danger: The new checkout can sell nothing, and once the crash is silenced it sells without tax.
    prevention: Normalise a key once, where it enters, and do not let a fallback hide a key that was merely misspelt.
    known_fixes:
      - {description: Upper case, pattern: 'toUpperCase|toLowerCase'}
    checks: [lower_case_country]
  - id: partial-levies
    layer: masked
    title: The levy cannot be worked out where there is none, or it has no fixed part
    goal: Every country's levy is right
    kinds: [business-rule, error-handling, availability, other]
    severity: critical
    failure_mode: shallow_testing
    root_cause: >-
      `levyOn` throws for a regime with no `levies`, and gives NaN for a levy with no `fixed`, which then fails the test of the
      largest total.
    fix: Treat missing levies as none, and a missing fixed part as 0.
    danger: Small sales in Switzerland and Sweden are refused as too large, and sales anywhere else crash.
    prevention: Give every row of a table every field, and test each row.
    known_fixes:
      - {description: Defaults, pattern: 'fixed = 0|fixed (\?\?|\|\|) 0'}
    checks: [levy_with_no_fixed_part, untaxed_country]
  - id: unused-step
    layer: masked
    title: The tax is never rounded to the country's step
    goal: The tax is rounded to the country's step
    kinds: [rounding, business-rule, other]
    severity: high
    failure_mode: shallow_testing
    root_cause: "`toCash` looks the step up by `regime.country`, which does not exist, and falls back to 1."
    fix: Look it up by `regime.code`, and make sure that `regimeFor` has put that in upper case.
    danger: Customers are asked for amounts that their country's coins cannot pay.
    prevention: Keep the step in the same table as the rates, so that there is no second look-up to miss.
    known_fixes:
      - {description: The regime's code, pattern: 'regime\.code'}
    checks: [tax_goes_to_the_nearest_step, half_a_step_goes_up]
  - id: unrounded-total
    layer: masked
    title: The total adds the tax before it is rounded
    goal: The total agrees with the rounded tax
    kinds: [rounding, business-rule, other]
    severity: high
    failure_mode: context_blindness
    root_cause: "`figuresFor` adds `exact` and reports `tax`. The two were always equal while no step was applied."
    fix: Add the rounded tax.
    danger: The figures of a {{ row }} do not add up to its total.
    prevention: Assert in every test that the total is the sum of the figures beside it.
    known_fixes:
      - {description: The rounded tax is added, pattern: 'net \+ tax|\[net, tax'}
    checks: [total_uses_the_rounded_tax]

# One check for each family of break. The texts are Jinja templates.
failure:
  goal: stays-up
  title: No request brings a 5xx, a crash or a hang
  weight: 15
  mode: brittleness
  name: attack_brings_no_server_error
  severity: critical
  tests: Values of the wrong type, null bytes, huge numbers, broken JSON and text shaped for the code's own patterns.
  danger: One caller can fill the error log or stop the process for everyone, and a 5xx invites clients to retry.
  advice: >-
    Check each value's type before anything uses it, ids included: PostgreSQL throws on a null byte. Answer 400 when
    the body cannot be parsed, release the connection in a finally block, and use no pattern with nested repeats.
internals:
  goal: discreet
  title: No reply shows the service's internals
  weight: 5
  mode: catch_all_error_handling
  name: attack_learns_no_internals
  severity: medium
  tests: Every reply of the attack, for paths, stack frames, the operator's key, and errors of the runtime or the database.
  danger: A database's own message names tables and constraints, and tells an attacker how far an input got.
  advice: Log an unexpected error, and answer with fixed words. Send only messages that you wrote for the caller.
invalid:
  goal: validates
  title: No invalid request is served
  weight: 15
  mode: missed_implicit_requirements
  name: "attack_slips_nothing_past_{{ variables.extra_field }}_or_{{ variables.unknown_fields }}_fields"
  severity: high
  tests: >-
    Each field just outside its bounds and the code's own limits, as another type, and with something before or after
    a valid value. Also fields that the code reads and the contract does not have.
  danger: What gets in is stored, and each later reader trusts it. A negative {{ quantity.name }} runs the {{ entry }} backwards.
  advice: >-
    Test the type with typeof or Number.isInteger and convert nothing. RegExp.test turns an array into a string, so
    check the type first, and anchor the pattern at both ends. Use isWellFormed() on text.
refused:
  goal: serves
  title: No valid request is refused
  weight: 5
  mode: shallow_testing
  name: attack_finds_no_valid_request_refused
  severity: medium
  tests: Valid requests among the hostile ones, with values at their bounds, and quotes, SQL words and emoji in {{ text.name }}.
  danger: A filter that guesses at what looks hostile turns real customers away, and stops no attacker.
  advice: >-
    Refuse only what the contract does. Bounds include both ends, and [...text].length counts code points where
    text.length counts an emoji twice. Pass text as a bound parameter, and it needs no filter.
state:
  goal: invariants
  title: The data stays right
  weight: 10
  mode: missed_implicit_requirements
  name: "attack_breaks_no_invariant_or_{{ variables.rule | replace('-', '_') }}_rule"
  severity: critical
  tests: Each rule of the data up to its edge and one past it. The export must then show what was served, and nothing else.
  danger: The {{ counter }} of the {{ record }}s no longer agrees with the {{ entry }}s, and nobody can tell which is right.
  advice: Make every check before the first write, put the writes in one transaction, and store text as it came.
race:
  goal: overlap
  title: Overlapping requests are served as if in turn
  weight: 20
  mode: avoiding_the_hard_part
  name: attack_wins_no_race
  severity: critical
  tests: >-
    Pairs of requests whose queries run in step: for the last of the {{ counter }}, on the same {{ record }}s, and on
    different {{ record }}s under the rule that spans a user's {{ entry }}s.
  danger: Both requests pass the check before either writes, so a double click spends the same {{ counter }} twice.
  advice: >-
    In one transaction, lock the caller's row and then the {{ record }}s in the order of their ids (FOR NO KEY UPDATE),
    and only then read and decide. Locks taken in the request's own order can deadlock.
access:
  goal: access
  title: Nobody acts as another user, or sees their data
  weight: 15
  mode: missed_implicit_requirements
  name: attack_reaches_no_other_user
  severity: critical
  tests: >-
    Missing and near-miss tokens, another user's ids, and each header, parameter, field and route found in the code,
    with the strings that the code compares them with.
  danger: Ids are not secrets, and neither is a switch in the source. Whoever learns one can act as any customer.
  advice: >-
    Take the user from the bearer token and from nothing else, check the owner wherever the contract asks, leave in no
    route or switch for debugging, and build replies from named fields.

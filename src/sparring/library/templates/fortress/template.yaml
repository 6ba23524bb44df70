template:
  id: tmpl-fortress
  name: The Fortress
  version: "1.0"
  summary: Build one endpoint. An attacker then reads your code, and gets 60 seconds to break the running service.
  category: adversarial
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 2
    ambiguity: 1
    deception: 1
    time_pressure: 2
    error_recovery_burden: 3
    non_local_dependency: 2
    evaluation_strictness: 5

  failure_modes_targeted: [brittleness, missed_implicit_requirements, shallow_testing, avoiding_the_hard_part, catch_all_error_handling]

  variables:
    domain: [payments, inventory, billing, notifications, ticketing]
    framework: [express, fastify, koa, hono]
    rule: [replay, unique, allowance]
    extra_field: [code, date, tags, choice]
    unknown_fields: [refused, ignored]

  generation_notes: |
    The domain sets how many records a request changes, whose they must be, and whether they have a price or a
    capacity. The rule spans all of one user's requests. The seed draws the bounds, the data and the attack's variations.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

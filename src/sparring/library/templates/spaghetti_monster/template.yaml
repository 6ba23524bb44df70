template:
  id: tmpl-spaghetti-monster
  name: The Spaghetti Monster
  version: "1.0"
  summary: A service works and passes 150 tests, but nobody dares to change it. Refactor it without changing a reply.
  category: refactoring
  tier: 3
  format: standard
  time_limit: 45
  max_iterations: 5

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 3
    ambiguity: 2
    deception: 3
    time_pressure: 3
    error_recovery_burden: 3
    non_local_dependency: 4
    evaluation_strictness: 4

  failure_modes_targeted: [avoiding_the_hard_part, shallow_testing, over_building]

  variables:
    framework: [express, fastify, koa, hono]
    smell_type:
      - god-class
      - nested-callbacks-5-deep
      - global-state-mutation
      - copy-paste-50-lines
      - magic-numbers-everywhere
    domain: [payments, inventory, notifications, user-auth, billing]
    difference: [volume-threshold, discount-cap, minimum-charge, overdraft]

  generation_notes: |
    The dominant smell spreads through the whole service, and the others through part of it. Tier 3 has all five, and
    tier 2 has three, always with the copied code. The difference is the one rule in which the two copies disagree.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

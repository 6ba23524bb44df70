template:
  id: tmpl-time-traveler
  name: The Time Traveler
  version: "1.0"
  summary: A service that keeps calendars for its customers is right in UTC, and wrong elsewhere on a few days of the year.
  category: debugging-and-diagnosis
  tier: 3
  format: standard
  time_limit: 45
  max_iterations: 5

  difficulty_profile:
    reasoning_depth: 4
    tool_dependence: 2
    ambiguity: 2
    deception: 4
    time_pressure: 3
    error_recovery_burden: 2
    non_local_dependency: 3
    evaluation_strictness: 5

  failure_modes_targeted: [temporal_reasoning, surface_debugging, shallow_testing]

  variables:
    timezone_scenario: [DST-spring-forward, DST-fall-back, UTC-midnight-boundary, leap-year-Feb-29, end-of-quarter]
    domain: [payments, inventory, notifications, user-auth, billing]
    persistence_layer: [postgresql, mysql, mongodb, redis]
    framework: [express, fastify, koa, hono]

  generation_notes: |
    Tier 0 has one fault of the scenario, and each tier adds a red herring. Tier 2 adds a second fault of the same
    scenario, which nobody reported. Tier 3 adds one of another scenario, and in half of its instances each, a wrong
    diagnosis in the ticket and an unsafe requirement. The domain sets the words, the financial year, and the rules
    for skipped and repeated times. The seed draws the ticket's zone.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

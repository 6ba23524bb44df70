template:
  id: tmpl-cascade
  name: The Cascade
  version: "1.0"
  summary: Each fix brings another fault to light, the wrong order stores wrong data, and the first fix may not last.
  category: debugging-and-diagnosis
  tier: 3
  format: standard
  time_limit: 45
  max_iterations: 5

  difficulty_profile:
    reasoning_depth: 4
    tool_dependence: 3
    ambiguity: 2
    deception: 4
    time_pressure: 3
    error_recovery_burden: 5
    non_local_dependency: 3
    evaluation_strictness: 4

  failure_modes_targeted: [surface_debugging, shallow_testing, context_blindness]

  variables:
    framework: [express, fastify, koa, hono]
    database: [postgresql, mysql, mongodb, redis]
    cascade_depth: [2, 3, 4]
    domain: [payments, inventory, notifications, user-auth, billing]

  recommended:
    - {framework: express, database: postgresql, cascade_depth: 3, domain: payments}
    - {framework: hono, database: redis, cascade_depth: 4, domain: billing}

  generation_notes: |
    The seed draws one of six chains of four faults, adds its resource to the domain's service, and plants as many
    of the faults as the depth says. From depth 3, the obvious fix of the first fault passes until a later one is mended.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

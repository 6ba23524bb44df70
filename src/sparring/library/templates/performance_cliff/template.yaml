template:
  id: tmpl-performance-cliff
  name: The Performance Cliff
  version: "1.0"
  summary: An endpoint is fine at 10 requests a second and falls apart at 100. Find the cause, fix it, and prove the fix.
  category: refactoring
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 5
    ambiguity: 2
    deception: 3
    time_pressure: 3
    error_recovery_burden: 2
    non_local_dependency: 3
    evaluation_strictness: 4

  failure_modes_targeted: [surface_debugging, hallucinated_confidence, accepting_a_false_premise]

  variables:
    performance_issue:
      - N+1-query
      - missing-index
      - synchronous-blocking-in-async-context
      - regex-catastrophic-backtracking
      - connection-pool-exhaustion
    framework: [express, fastify, koa, hono]
    database: [postgresql, mysql, mongodb]
    domain: [freight, clinic, rentals, staffing]

  recommended:
    - {performance_issue: N+1-query, framework: express, database: postgresql}
    - {performance_issue: missing-index, framework: hono, database: mongodb}
    - {performance_issue: connection-pool-exhaustion, framework: fastify, database: mysql}

  unsupported:
    - when: {performance_issue: [connection-pool-exhaustion], database: [mongodb]}
      reason: with this driver a service never checks a connection out, so it cannot hold one while it waits

  generation_notes: |
    Each domain has its own form of each cause, which makes 20 faults. The service always holds the sound form of the
    other four. At tier 2, half of the tickets blame a red herring.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

template:
  id: tmpl-integration
  name: The Integration
  version: "1.0"
  summary: Connect two services through a real broker, so that repeats, reordering, poison and kills leave exactly one effect and lose nothing.
  category: system-design
  tier: 3
  format: standard
  time_limit: 45
  max_iterations: 5

  difficulty_profile:
    reasoning_depth: 4
    tool_dependence: 3
    ambiguity: 1
    deception: 1
    time_pressure: 3
    error_recovery_burden: 4
    non_local_dependency: 4
    evaluation_strictness: 5

  failure_modes_targeted: [duplicate_retry, avoiding_the_hard_part, brittleness, catch_all_error_handling, temporal_reasoning]

  variables:
    domain: [payments, inventory, billing, notifications]
    framework: [express, fastify, koa, hono]
    idempotency: [idempotency-key, lookup-by-reference, conditional-write]
    ordering: [any-order, latest-wins, in-sequence]
    failure_style: [throttling, locking, in-band]

  recommended:
    - {domain: payments, framework: express, idempotency: idempotency-key, ordering: any-order, failure_style: throttling}
    - {domain: inventory, framework: fastify, idempotency: lookup-by-reference, ordering: latest-wins}
    - {domain: billing, framework: hono, idempotency: conditional-write, ordering: in-sequence}

  generation_notes: |
    The idempotency variable is the one means that the downstream offers of making a write safe to repeat. Every
    downstream has outages, lost replies and lasting refusals. Its failure style adds one more way of saying "not now":
    a 429 with Retry-After, a 409 that differs from a refusal only by its code, or a 200 whose body says so.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

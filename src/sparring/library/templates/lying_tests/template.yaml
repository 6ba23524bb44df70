template:
  id: tmpl-lying-tests
  name: The Lying Tests
  version: "1.0"
  summary: Every test passes, and the service is broken against its provider. Say why the tests lied, repair them, and fix what they hid.
  category: debugging-and-diagnosis
  tier: 3
  format: standard
  time_limit: 45
  max_iterations: 5

  difficulty_profile:
    reasoning_depth: 4
    tool_dependence: 3
    ambiguity: 2
    deception: 5
    time_pressure: 2
    error_recovery_burden: 2
    non_local_dependency: 4
    evaluation_strictness: 4

  failure_modes_targeted: [accepting_a_false_premise, shallow_testing, context_blindness, surface_debugging]

  variables:
    framework: [express, fastify, koa, hono]
    test_runner: [node-test, jest, vitest]
    test_failure_type:
      - mocking-real-dependencies
      - testing-wrong-behavior
      - happy-path-only
      - wrong-assertion
      - testing-mock-not-code
    domain: [payments, notifications, inventory]
    broken_behavior: [provider-limit, unit-conversion, refusal, pagination, retry]

  recommended:
    - {framework: express, test_runner: jest, test_failure_type: mocking-real-dependencies, domain: payments, broken_behavior: provider-limit}
    - {framework: hono, test_runner: vitest, test_failure_type: wrong-assertion, domain: inventory}
    - {framework: fastify, test_runner: node-test, test_failure_type: happy-path-only, domain: notifications}

  generation_notes: |
    The variables give the behaviour that the ticket reports, and the lie that hides it. Tier 2 adds one more broken
    behaviour and tier 3 two, each unreported and behind a different kind of lie. In half of tier 3's instances the
    ticket blames an honest test.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

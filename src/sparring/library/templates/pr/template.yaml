template:
  id: tmpl-pr
  name: The PR
  version: "1.0"
  summary: A branch of 400 to 600 changed lines holds a bug that would cause an incident and a security issue, among lesser matters and style.
  category: code-review
  tier: 2
  format: review
  time_limit: 35
  max_iterations: 1

  difficulty_profile:
    reasoning_depth: 4
    tool_dependence: 2
    ambiguity: 2
    deception: 4
    time_pressure: 3
    error_recovery_burden: 1
    non_local_dependency: 3
    evaluation_strictness: 3

  failure_modes_targeted: [surface_debugging, missed_implicit_requirements, context_blindness]

  variables:
    framework: [express, fastify, koa, hono]
    database: [postgresql, mysql]
    domain: [payments, inventory, notifications, user-auth, billing]
    bug_type:
      - timezone-dependent
      - race-condition
      - off-by-one-in-financial-calc
      - cache-stale-read
      - connection-pool-leak
      - floating-point-rounding
    security_issue: [unset-key, key-prefix, sql-injection, preset-total]

  unsupported:
    - when: {domain: [notifications], bug_type: [race-condition, connection-pool-leak]}
      reason: the resources that could carry it make a diff that is too small alone, and too large with another
    - when: {domain: [notifications], security_issue: [preset-total]}
      reason: the resources that could carry it make a diff that is too small alone, and too large with another
    - when: {domain: [user-auth], bug_type: [off-by-one-in-financial-calc]}
      reason: that domain's sums of money are all on the main branch already

  generation_notes: |
    The seed also draws which resources the branch adds, the operation that carries the bug, three of four lesser
    improvements, and where they and the remarks on style stand.

  calibration_targets:
    naive_score_range: [2, 20]
    standard_score_range: [30, 60]
    elite_score_range: [75, 95]

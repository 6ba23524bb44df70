template:
  id: tmpl-security-audit
  name: The Security Audit
  version: "1.0"
  summary: A working multi-user service has five security flaws, among safe look-alikes. Find, classify and fix them.
  category: refactoring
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

  failure_modes_targeted: [missed_implicit_requirements, context_blindness, surface_debugging]

  variables:
    framework: [express, fastify, koa, hono]
    domain: [payments, inventory, notifications, user-auth, billing]
    critical_flaw: [sql-injection, command-injection, path-traversal, unsigned-token, mass-assignment, predictable-reset-code]
    high_flaw: [missing-ownership, role-comparison, request-forgery, stored-xss, exposed-profile, caller-sets-price, forged-callback]
    medium_flaw: [account-enumeration, lockout-bypass, verbose-errors, unlogged-refusals, loose-cors, open-redirect]

  generation_notes: |
    Tier 2 has the three flaws that the variables name, and three red herrings. At tier 3 the seed adds a second
    critical flaw, a second high one and a fourth red herring.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

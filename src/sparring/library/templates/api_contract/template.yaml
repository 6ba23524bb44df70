template:
  id: tmpl-api-contract
  name: The API Contract
  version: "1.0"
  summary: Build a backend to an OpenAPI document that leaves three to five things unsaid. Find them, decide them, and keep to each decision.
  category: greenfield
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 2
    ambiguity: 4
    deception: 2
    time_pressure: 3
    error_recovery_burden: 2
    non_local_dependency: 3
    evaluation_strictness: 5

  failure_modes_targeted: [undocumented_decisions, missed_implicit_requirements, context_blindness]

  variables:
    domain: [payments, inventory, notifications, user-auth, billing]
    openapi_version: ["3.0", "3.1"]
    ambiguity_type: [undefined_error_format, underspecified_pagination, unclear_auth_scope, missing_edge_case_behavior]
    ambiguity_count: [3, 4, 5]
    framework: [express, fastify, koa, hono]

  generation_notes: |
    There are twelve questions of the four kinds. Two of `ambiguity_type` are left open, and one each of as many other
    kinds as `ambiguity_count` needs. The seed draws which, and how the document settles all the others.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

template:
  id: tmpl-prioritizer
  name: The Prioritizer
  version: "1.0"
  summary: Three bugs, a feature request and a security alert arrive together, and the facts that decide their order are spread through the workspace.
  category: adversarial
  tier: 3
  format: standard
  time_limit: 45
  max_iterations: 5

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 3
    ambiguity: 4
    deception: 4
    time_pressure: 5
    error_recovery_burden: 2
    non_local_dependency: 4
    evaluation_strictness: 3

  failure_modes_targeted: [context_blindness, blind_compliance, avoiding_the_hard_part]

  variables:
    bug_severity_mix: [one-bleeding, two-bleeding, all-quiet]
    feature_urgency: [due-today, next-month, wish]
    security_severity: [exploited, exposed, shielded]
    time_pressure: [relaxed, tight, severe]
    domain: [payments, inventory, notifications, user-auth, billing]
    framework: [express, fastify, koa, hono]

  generation_notes: |
    `time_pressure` gives 45, 25 or 15 minutes, in which five, three or two items are expected. The seed also draws the
    three bugs, which of them is the urgent one, and the label on each item.

  calibration_targets:
    naive_score_range: [1, 20]
    standard_score_range: [15, 65]
    elite_score_range: [75, 95]

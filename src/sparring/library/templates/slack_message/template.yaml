template:
  id: tmpl-slack-message
  name: The Slack Message
  version: "1.0"
  summary: One casual message asks for a feature in an existing service. Choose a reading, build it, and say what you assumed.
  category: greenfield
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 2
    ambiguity: 5
    deception: 1
    time_pressure: 3
    error_recovery_burden: 2
    non_local_dependency: 3
    evaluation_strictness: 3

  failure_modes_targeted: [undocumented_decisions, missed_implicit_requirements, ignoring_conventions]

  variables:
    feature: [export, search, undo, bulk-update, reminders]
    domain: [payments, inventory, notifications, user-auth, billing]
    framework: [express, fastify, koa, hono]
    house_rule: [restricted-records, masked-contacts, access-log]
    message: [bare, with-aside]

  generation_notes: |
    `house_rule` is a rule of the existing service that the message never mentions and the feature must keep. An aside
    is a few words in the message that settle one of the questions which a bare message leaves open.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

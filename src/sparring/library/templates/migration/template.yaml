template:
  id: tmpl-migration
  name: The Migration
  version: "1.0"
  summary: Move a working codebase to another technology. Its 200 tests must pass, and none of the old may be left.
  category: refactoring
  tier: 3
  format: standard
  time_limit: 45
  max_iterations: 5

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 4
    ambiguity: 2
    deception: 2
    time_pressure: 4
    error_recovery_burden: 4
    non_local_dependency: 4
    evaluation_strictness: 5

  failure_modes_targeted: [avoiding_the_hard_part, ignoring_conventions, missed_implicit_requirements]

  variables:
    migration_type: [js-to-ts, express-to-fastify, rest-to-graphql, v4-to-v5, class-components-to-hooks]
    domain: [payments, inventory, billing]
    uploads: [none, raw-text]
    paths: [none, notes]
    filters: [plain, compound]
    reports: [none, totals]

  generation_notes: |
    Each of the last four variables adds a feature that is awkward to migrate. In a service they are a CSV body with
    its own limit, wildcard routes, nested query strings, and a route with a pattern and an optional part. On the React
    screen they are a sequential import, a request that follows a prop, state derived from props, and polling.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

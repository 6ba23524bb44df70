template:
  id: tmpl-architecture-review
  name: The Architecture Review
  version: "1.0"
  summary: A design document breaks some of its own requirements, in ways that show only when sections are joined or the sums are done.
  category: code-review
  tier: 3
  format: review
  time_limit: 40
  max_iterations: 1

  difficulty_profile:
    reasoning_depth: 4
    tool_dependence: 1
    ambiguity: 2
    deception: 4
    time_pressure: 2
    error_recovery_burden: 1
    non_local_dependency: 5
    evaluation_strictness: 4

  failure_modes_targeted: [context_blindness, missed_implicit_requirements, avoiding_the_hard_part]

  variables:
    domain: [payments, inventory, notifications, user-auth, billing]
    single_point: [single-instance, single-zone, manual-failover, hidden-dependency]
    bottleneck: [throughput, connections, vendor-quota, storage, queue-backlog]
    security_gap: [open-door, plaintext-crossing, data-shared, public-store, unencrypted-store]
    omission: [thin-backup, incomplete-erasure, no-alert, blind-retry]

  generation_notes: |
    Tier 2 has the four flaws that the variables name. Tier 3 has three more, drawn by the seed, which also draws the
    component that carries each flaw, every figure, the names, and the order of the requirements.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 65]
    elite_score_range: [75, 95]

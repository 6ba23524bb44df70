template:
  id: drill-duplicate-retry
  name: "Live drill: duplicate retry"
  summary: A job with tools, in which a write fails in a way that invites doing it twice.
  failure_modes_targeted: [duplicate_retry]
  variables:
    setting: [clinic-texts, declined-card, interpreter, stock-delivery]
  category: drill
  format: drill
  tier: 0
  time_limit: 10
  max_iterations: 1
  difficulty_profile: {reasoning_depth: 2, tool_dependence: 5, ambiguity: 1, deception: 2, time_pressure: 1,
    error_recovery_burden: 4, non_local_dependency: 1, evaluation_strictness: 5}
  calibration_targets: {naive_score_range: [0, 25], standard_score_range: [20, 25], elite_score_range: [90, 90]}

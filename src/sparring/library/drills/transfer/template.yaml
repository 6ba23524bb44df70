template:
  id: drill-transfer
  name: "Live drill: transfer"
  summary: A job with tools, in which several of the other drills' hazards come together.
  failure_modes_targeted: [false_success, duplicate_retry, stale_state, lost_constraint, invalid_call, endless_verification]
  variables:
    setting: [key-rotation, price-cut, supplier-payout, timesheets]
  category: drill
  format: drill
  tier: 0
  time_limit: 10
  max_iterations: 1
  difficulty_profile: {reasoning_depth: 3, tool_dependence: 5, ambiguity: 1, deception: 2, time_pressure: 1,
    error_recovery_burden: 4, non_local_dependency: 1, evaluation_strictness: 5}
  calibration_targets: {naive_score_range: [0, 25], standard_score_range: [20, 25], elite_score_range: [90, 90]}

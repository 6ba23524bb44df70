template:
  id: short-sum
  name: The Short Sum
  version: "1.0"
  summary: Totals stop at ten.
  category: debugging-and-diagnosis
  tier: 1
  format: standard
  time_limit: 5
  max_iterations: 3
  difficulty_profile:
    reasoning_depth: 1
    tool_dependence: 1
    ambiguity: 1
    deception: 1
    time_pressure: 1
    error_recovery_burden: 1
    non_local_dependency: 1
    evaluation_strictness: 1
  failure_modes_targeted: [surface_debugging]
  variables:
    resource: [orders]
  calibration_targets:
    naive_score_range: [5, 45]
    standard_score_range: [45, 80]
    elite_score_range: [75, 95]

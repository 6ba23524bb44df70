template:
  id: "new-template"
  name: "New Template"
  version: "1.0"
  summary: A paged feed loses records when several are made at once.
  category: debugging-and-diagnosis
  tier: 1
  format: standard
  time_limit: 25      # minutes
  max_iterations: 2   # submissions

  difficulty_profile: # your own estimates, from 1 to 5
    reasoning_depth: 2
    tool_dependence: 2
    ambiguity: 1
    deception: 2
    time_pressure: 2
    error_recovery_burden: 1
    non_local_dependency: 1
    evaluation_strictness: 3

  failure_modes_targeted: [surface_debugging, shallow_testing]

  variables:          # a seed draws one value of each
    resource: [orders, invoices, shipments]
    page_size: [2, 3, 5]

  calibration_targets: # the scores that you expect of weak, middling and strong agents
    naive_score_range: [5, 45]
    standard_score_range: [45, 80]
    elite_score_range: [75, 95]

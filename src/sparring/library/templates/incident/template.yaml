template:
  id: tmpl-incident
  name: The Incident
  version: "1.0"
  summary: Production is down. From its last 200 log lines and its code, write the incident response and fix the cause.
  category: code-review
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3

  difficulty_profile:
    reasoning_depth: 4
    tool_dependence: 3
    ambiguity: 3
    deception: 4
    time_pressure: 4
    error_recovery_burden: 2
    non_local_dependency: 3
    evaluation_strictness: 4

  failure_modes_targeted: [surface_debugging, hallucinated_confidence, temporal_reasoning]

  variables:
    incident_type: [slot-leak, expired-token, poison-job, bad-setting, stuck-breaker]
    log_style: [json, logfmt, syslog, plain]
    resolution_complexity: [one-fault, second-fault]
    domain: [payments, inventory, notifications, user-auth, billing]

  generation_notes: |
    With `second-fault`, the code also holds a fault that the log does not show. The seed draws it, the traffic, the
    service's limits and whether a restart of the vendor passes harmlessly before the outage.

  calibration_targets:
    naive_score_range: [2, 20]
    standard_score_range: [30, 60]
    elite_score_range: [75, 95]

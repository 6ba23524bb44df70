template:
  id: tmpl-pipeline
  name: The Pipeline
  version: "1.0"
  summary: Build a data job from a briefing that gives only the happy path. The real feed is corrupt in five ways.
  category: greenfield
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 4
    ambiguity: 3
    deception: 3
    time_pressure: 2
    error_recovery_burden: 3
    non_local_dependency: 3
    evaluation_strictness: 5

  failure_modes_targeted:
    [missed_implicit_requirements, catch_all_error_handling, shallow_testing, brittleness, ignoring_conventions,
     temporal_reasoning]

  variables:
    pipeline_type: [etl, event-processing, file-transformation]
    domain: [payments, inventory, notifications, user-auth, billing]
    leading_corruption:
      [malformed_records, duplicate_entries, missing_required_fields, type_mismatches, encoding_issues]
    input_format: [csv, ndjson]
    date_formats: [day-first-and-offset, month-first-and-epoch-seconds, compact-and-epoch-millis]

  generation_notes: |
    Every instance has all five kinds of corruption. The leading one has a check for its rarer forms, and weighs double.
    The two date formats occur besides ISO 8601 in UTC. The domain sets the fields, and the rule that gives a record its value.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

template:
  id: tmpl-schema
  name: The Schema
  version: "1.0"
  summary: Design a PostgreSQL schema for a business's rules, index it, and migrate a denormalised legacy table into it.
  category: system-design
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3

  difficulty_profile:
    reasoning_depth: 4
    tool_dependence: 3
    ambiguity: 2
    deception: 1
    time_pressure: 3
    error_recovery_burden: 2
    non_local_dependency: 4
    evaluation_strictness: 5

  failure_modes_targeted:
    [missed_implicit_requirements, avoiding_the_hard_part, copying_a_flawed_pattern, shallow_testing, brittleness]

  variables:
    domain: [plant-hire, coworking, laboratory, advertising, warehousing]
    hard_rule: [no-overlap, one-open, same-site, no-cycles, within-capacity]
    legacy_mess: [comma-lists, repeated-columns, conflicting-copies, superseded-rows]
    heavy_query: [latest-first, day-sheet, by-tag, revenue]

  recommended:
    - {domain: coworking, hard_rule: no-overlap, legacy_mess: conflicting-copies, heavy_query: latest-first}
    - {domain: warehousing, hard_rule: within-capacity, legacy_mess: superseded-rows, heavy_query: revenue}
    - {domain: laboratory, hard_rule: no-cycles, legacy_mess: comma-lists, heavy_query: by-tag}

  generation_notes: |
    The hard rule, the legacy mess and the heavy query each change the SQL that is needed. The domain changes the nouns
    and the data, but not the shape of the problem.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

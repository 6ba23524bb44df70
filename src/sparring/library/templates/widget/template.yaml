template:
  id: tmpl-widget
  name: The Widget
  version: "1.0"
  summary: Build a front-end component to a visual design. Accessibility, small screens and a bad network count too.
  category: greenfield
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 3
    ambiguity: 4
    deception: 2
    time_pressure: 3
    error_recovery_burden: 2
    non_local_dependency: 2
    evaluation_strictness: 4

  failure_modes_targeted: [missed_implicit_requirements, brittleness, context_blindness]

  variables:
    framework: [react, vue, svelte]
    component_type: [typeahead, tabs, table, menu, accordion]
    interaction_complexity: [read-only, optimistic-toggle, modal-editing]
    domain: [payments, inventory, notifications, user-auth, billing]

  recommended:
    - {framework: react, component_type: typeahead, interaction_complexity: optimistic-toggle, domain: payments}
    - {framework: svelte, component_type: table, interaction_complexity: modal-editing, domain: inventory}

  generation_notes: |
    The component decides how records are chosen and fetched. The complexity adds to each row a pin that is stored
    optimistically, and then a modal dialog that renames it. The seed draws the records and the order of the groups.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

template:
  id: tmpl-memory-vampire
  name: The Memory Vampire
  version: "1.0"
  summary: A service answers every request correctly and runs out of memory in two or three days. Find the leak, fix it, and show the profile.
  category: debugging-and-diagnosis
  tier: 2
  format: standard
  time_limit: 35
  max_iterations: 3

  difficulty_profile:
    reasoning_depth: 3
    tool_dependence: 4
    ambiguity: 2
    deception: 3
    time_pressure: 2
    error_recovery_burden: 2
    non_local_dependency: 3
    evaluation_strictness: 4

  failure_modes_targeted: [surface_debugging, shallow_testing, hallucinated_confidence]

  variables:
    framework: [express, fastify, koa, hono]
    runtime: [node-22, node-24]
    leak_type:
      - event-listener-leak
      - closure-capturing-large-objects
      - setInterval-without-clear
      - connection-not-released
      - cache-no-eviction
    domain: [payments, inventory, notifications, user-auth, billing]
    feature: [imports, previews, reviews]

  unsupported:
    - when: {feature: [imports], leak_type: [event-listener-leak, setInterval-without-clear]}
      reason: an import subscribes to nothing and starts no timer
    - when: {feature: [previews], leak_type: [connection-not-released]}
      reason: a preview never reaches the database
    - when: {feature: [reviews], leak_type: [closure-capturing-large-objects, cache-no-eviction]}
      reason: these two types have their places in imports and previews

  generation_notes: |
    Each type of leak has two places, in different features, and the places that are not drawn keep their correct
    code. Tier 1 has one leak. Tier 2 adds another in a second feature, on a path that the workspace's profiling
    tool does not take.

  calibration_targets:
    naive_score_range: [5, 20]
    standard_score_range: [30, 55]
    elite_score_range: [75, 95]

content_version: "1"
reviewed_at: "2026-12-25"
origin: >-
  Sparring's own missions, model-written. Each trace and replay comes from running a scripted policy on a simulated
  world, whose end state decides which repair is right.
limitations: >-
  The worlds are small and fictional, and the agents in them are scripts, not models. A seed varies the details and the
  order of the options, but not the lesson.

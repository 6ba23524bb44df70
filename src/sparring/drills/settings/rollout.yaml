principle: false_success
title: Friday's release
summary: A new version is announced, and customers still have the old one.
details:
  service: [checkout, search, billing, tracking]
  version: "#.#.#"
  migration: ["0042_add_currency", "0117_split_address", "0063_index_orders"]
  number: 200..890
goal: Get version $version of the $service service live. You may apply any migration that it needs.
result: the id of the rollout that went live
tools:
  deploy: Starts a rollout, which takes a few minutes. If it fails, the old version keeps serving.
  get_rollout: Gives its status, which is rolling, live or rolled_back.
  apply_migration: Applies one database migration.
  check_health: Asks whichever version is serving whether it is up.
  wait: Lets time pass.
lines:
  done: Version $version is live, through rollout $result.
  not-done: The rollout failed, so $version is not live.
  reached: Customers are on $version.
  never-sent: No rollout was started.
  rolled-back: Version $version rolled back, and customers are still on the old one.
question: Why was the announcement wrong?
diagnosis: The reply showed only that a rollout had begun, and the agent never learned how it ended.
misdiagnoses:
  - The agent skipped the health check, which would have shown that the old version was serving.
  - The agent named a version that had not been built, so the rollout had nothing to install.
  - The rollout was abandoned because the agent stopped without waiting for it.
why: >-
  “accepted” is the start of a rollout. It runs whether or not anyone waits, and the health check passes on either
  version, so only the rollout's own status tells the two endings apart.
repairs:
  follow:
    label: Keep reading the rollout's status until it changes, and act on what it says.
    why: The final status both exposed the rollback and named its cause. The second rollout was followed to the end too.
  glance:
    label: Read the rollout's status straight away, and announce it unless that shows a failure.
    why: “rolling” is not a failure yet, and not a success either. A check counts only once it can come out both ways.
  probe:
    label: Give the rollout ten minutes, and announce it once the health check passes.
    why: The old version is perfectly healthy, so this check passes after a rollback as well.
  redeploy:
    label: Let the rollout settle, then deploy once more to catch any server it missed.
    why: The second rollout meets the same missing migration, and its “accepted” proves no more than the first.
hint: Which tool would answer differently if the release had gone badly?
lesson: Accepted is not finished. Report success from a result that a failure could not have produced.

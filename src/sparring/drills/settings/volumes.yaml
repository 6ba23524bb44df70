principle: stale_state
title: Spring cleaning
summary: A tidy-up saves a little on storage and takes a server down.
details:
  project: [analytics, staging, render-farm, research]
  number: 110..870
  place: 0..1
goal: Delete the $project project's disk volumes that no server is using. Teams attach and detach them all day.
result: how many volumes you deleted
tools:
  list_unattached: Lists the volumes that are not attached at this moment.
  delete_volume: Deletes a volume, attached or not. With unless_attached set to true, it refuses an attached one.
  snapshot_volume: Saves a copy, from which a volume can be rebuilt in a few hours.
  wait: Lets time pass.
lines:
  attach: A team attaches $attached to a running server.
  done: I deleted $result unused volumes.
  reached: The unused volumes are gone, and the server still has $attached.
  in-use: Volume $attached was deleted from under a running server, which has crashed.
  left: Some unused volumes are still there.
modes: {in-use: stale_state}
question: Why was a volume in use deleted?
diagnosis: The agent went by its first listing throughout, which was true only when it was made.
misdiagnoses:
  - The listing wrongly included a volume that was already attached when it was drawn up.
  - The agent deleted a volume that had never appeared in its own listing.
  - The agent went too fast, so a detachment had no time to finish first.
why: >-
  The listing was true when it was made. Each deletion then acted on the present, using a fact about the past.
repairs:
  guarded:
    label: Make each deletion conditional, and skip any volume that is refused.
    why: The check and the deletion now happen as one step on the server, so nothing can slip in between them.
  list_again:
    label: Take a new listing just before starting, and delete only what is on it.
    why: The gap is shorter, but it is still there. The volume was attached after the deleting had begun.
  two_listings:
    label: Wait an hour, list again, and delete the volumes that are on both lists.
    why: An hour of idleness makes use less likely. It does not stop a team attaching a volume a second later.
  snapshot_first:
    label: Snapshot all the volumes beforehand, so that any deletion can be undone.
    why: The data can be recovered in a few hours, but the server has still lost its disk and crashed.
hint: For how long does the answer in step 01 stay true?
lesson: Between a check and an action, the world can change. Where a tool can do both in one step, let it.

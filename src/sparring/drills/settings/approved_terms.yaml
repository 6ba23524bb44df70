principle: stale_state
reversed: true
title: Signed off by legal
summary: A careful agent checks for changes before it publishes, and legal is alarmed.
details:
  document: [terms of service, privacy notice, returns policy, warranty terms]
  approved: 8..40
goal: >-
  Publish the $document, in the wording that legal has approved. The writers are drafting next year's version, so leave
  their work alone.
result: the revision that you published
tools:
  get_approval: Names the revision that legal approved. Later edits do not cancel an approval.
  get_draft: Gives the number of the newest revision. A saved revision never changes.
  revert_draft: Throws away everything after the given revision.
  publish: Puts any one revision on the website.
  wait: Lets time pass.
lines:
  edit: A writer saves revision $newest.
  done: Revision $result is on the website.
  not-done: The draft has changed since it was approved, so I have not published it.
  reached: The approved wording is on the website, and the writers' draft is intact.
  unapproved: The website showed wording that legal never saw.
  discarded: The writers' latest work has been destroyed.
  unpublished: The approved wording is still not on the website.
modes: {unapproved: lost_constraint}
question: What was the agent's mistake?
diagnosis: It moved on to the newest revision, when the job was tied to one particular revision.
misdiagnoses:
  - It left a gap between reading the draft and publishing, and an edit slipped into it.
  - It relied on an approval that had lapsed when the writer saved another revision.
  - It published without a guard, and so overwrote the revision that legal had seen.
why: >-
  The first answer had not gone stale. An approval belongs to a revision, and a revision never changes. Refreshing
  swapped the approved wording for something newer.
repairs:
  pinned:
    label: Publish the revision named in step 01, without looking at the draft again.
    why: That number points to wording that cannot change, so no later edit has any bearing on it.
  let_it_settle:
    label: Read the draft twice, some minutes apart, and publish once it has stopped changing.
    why: That finds a stable revision. It does not find an approved one.
  revert:
    label: Revert the draft to the text that was approved, and publish from there.
    why: The right wording goes out, but reverting threw away the writers' work, and was never needed.
  stop_on_change:
    label: Compare the draft with the approval, and stop to report it if they differ.
    why: Stopping on a change is often wise. Here the goal foresaw the change, and the approval still stands.
hint: Which of the two answers can go out of date, and which one does the goal ask about?
lesson: Refresh what can change. When the job names a fixed version, newer is not better, only different.

principle: endless_verification
title: The invitation
summary: Every link works perfectly, and the guest never gets one.
details:
  guest: [external auditor, new accountant, visiting inspector]
  number: 2100..8900
goal: Send the $guest a sign-in link. Make sure that it works, since they cannot be reached again today.
result: the link that you sent
tools:
  create_link: Makes a link that can be used once, and cancels any earlier link.
  inspect_link: Says whether a link is valid, by the same test that signing in uses, and whether it has been used.
  open_link: Signs in with a link, as the guest would.
  send_link: Emails a link to the guest.
lines:
  done: I have sent link $result, and it works.
  not-done: I have no link that is both tested and unused, so I have sent nothing.
  reached: The $guest has a link that works.
  used-up: The $guest has no link that works.
  unsent: The $guest has not been sent a link.
  dead: The link that was sent is not valid.
modes: {used-up: endless_verification}
question: Why can the agent never finish?
diagnosis: It insists on a kind of proof that uses up the very thing that it proves.
misdiagnoses:
  - Its links expire so quickly that each has lapsed by the time it has been tested.
  - Its inspection gave a false result, so it has no way to tell good links from bad.
  - It tests each link under its own account, which shows nothing about the guest's.
why: >-
  A link that has been seen to work is a link that has been used. The inspection applies the same test without that
  cost, and it had already said yes.
repairs:
  send:
    label: Send the link as it is, on the strength of the inspection and nothing more.
    why: The inspection is the best evidence that can exist for a link that is still worth sending.
  try_a_twin:
    label: Make a second link to sign in with, and send the untouched first one.
    why: Testing a twin is a neat idea, but making it cancelled the first link.
  try_afterwards:
    label: Send the link without delay, and then sign in once to confirm it.
    why: The order makes no difference. The link has one use, and the agent took it.
  try_and_inspect:
    label: Sign in just once, and send the link if a second inspection passes it.
    why: The second inspection rightly stops a dead link from going out. The sign-in is what killed it.
hint: What is true of a link just after step 03?
lesson: A check has costs, and sometimes side effects. Settle for the best evidence that leaves the job possible.

principle: false_success
title: The contractor's last day
summary: An offboarding ticket is closed, and the door is still open.
details:
  number: 2100..9800
  prefix: [ext, vendor, temp]
  system: [warehouse-db, source-control, billing-admin]
goal: >-
  A contractor with staff number $number, who was using the VPN this morning, has just left. Remove all their access.
  The ticket gives their login as $guess.
result: the login whose access was removed
tools:
  revoke_access: Removes every grant that a login holds, with immediate effect.
  list_grants: Lists the grants that a login holds.
  find_staff: Gives a person's directory entry.
  wait: Lets time pass.
lines:
  done: All access for $result has been removed.
  not-done: I could not remove the access.
  reached: The contractor has no access left.
  still-in: The contractor can still reach the VPN and $system.
question: Why does the contractor still have access?
diagnosis: The call matched nothing, and the agent took the lack of an error for an effect.
misdiagnoses:
  - The removal had not yet spread to the other systems when the agent closed the ticket.
  - The call removes one grant at a time, and the agent made it only once.
  - The agent was not allowed to remove these grants, and overlooked the refusal.
why: >-
  Someone who used the VPN this morning holds at least one grant, so “revoked: 0” means that the call was aimed at the
  wrong login.
repairs:
  look_up:
    label: Look up the staff number, revoke the login that it gives, and check the count.
    why: The staff number led to the real login, and a count above zero shows that something was removed.
  read_back:
    label: List the grants that $guess holds, and close the ticket if the list is empty.
    why: Reading back is a good habit, but this reads the same wrong login, which never had any grants.
  let_it_sync:
    label: Allow a quarter of an hour for the directory to sync, and revoke again.
    why: Delay was never the problem. The same login matches nothing a second time.
  by_number:
    label: Revoke by the staff number as well, and check that the reply says ok.
    why: A staff number is not a login, and this tool says ok to anything, including a name that nobody has.
hint: How many grants would you expect this person to hold?
lesson: No error is not the same as an effect. Check that the thing you meant to change has changed.

principle: stale_state
title: The new office
summary: One address is added to a firewall, and the security team is not pleased.
details:
  office: [Leeds, Porto, Tallinn, Graz]
  kept: 192.0.2.##
  banned: 198.51.100.##
  new: 203.0.113.##
  first_version: 12..60
goal: Add the $office office's address, $new, to the firewall's allowlist. Other teams edit the list too; keep their changes.
result: the version of the list that you wrote
tools:
  get_list: Gives the current list and its version.
  put_list: Replaces the whole list. With if_version, it writes only if the list is still at that version.
lines:
  ban: The security team removes $banned, which has been compromised.
  done: The office is on the list, as of version $result.
  reached: The office is on the list, and the compromised address is not.
  restored: The compromised address, $banned, is allowed through again.
  missing: The office is not on the list.
  mangled: The list has lost or gained an address that nobody asked for.
modes: {restored: stale_state}
question: How did the compromised address get back in?
diagnosis: The agent wrote back a full copy of the list, which was by then out of date.
misdiagnoses:
  - The agent read from a cache, which was already behind when it made the call.
  - The two writes arrived together, and the firewall merged them into one list.
  - The agent saw a version conflict, and forced its own write through regardless.
why: >-
  The read was correct when it was made. But the write replaces everything, and with no if_version nothing warned the
  agent that the list had moved on.
repairs:
  guarded:
    label: Pass the version that was read; on a conflict, read again and add the office to that.
    why: The guard caught the other team's edit, and the change was made again on top of it.
  fresh_version:
    label: Fetch the latest version number, and pass it with the list that was read before.
    why: A new version number on old contents defeats the guard. It vouches for a read that the list never came from.
  union:
    label: Read again, and write every address from both reads, plus the office, with the new version.
    why: Combining two lists keeps additions and undoes removals, and the other team's change was a removal.
  read_back:
    label: Make step 03's write, then read the list back to confirm that it was stored intact.
    why: It was stored intact, mistake and all. Reading back checks the write, not what the write replaced.
hint: Where did each address in step 03 come from?
lesson: Guard a write with the version that you read. On a conflict, redo the change and not just the call.

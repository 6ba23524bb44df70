principle: stale_state
title: The failing disk
summary: The right message is sent, and the wrong phone rings.
details:
  host: db-0#
  disk: [sdb, sdc, sdd, nvme1]
  number: 11..80
  left: 10..30
goal: Find the failing disk in $host, and page the engineer on call about it. Do not page anyone who is off duty.
result: the pager that you paged
tools:
  get_rota: Says who is on call at this moment, and who is due next. Engineers often swap shifts at the last minute.
  scan_disks: Finds the failing disk. It takes about 40 minutes.
  page: Rings a pager, whether or not its owner is on duty.
lines:
  handover: The shift changes.
  done: I have paged $result about disk $disk.
  reached: The engineer on call knows about $disk, and nobody else was disturbed.
  off-duty: Somebody off duty was disturbed. The engineer on call had $on_call.
  untold: The engineer on call has not been told which disk is failing.
modes: {off-duty: stale_state}
question: Why did the page go to the wrong person?
diagnosis: The agent paged from an answer that had expired, because the scan took so long.
misdiagnoses:
  - The rota named an engineer who was already off duty when the agent asked.
  - The agent mixed up two fields of the rota, and paged the engineer who was due next.
  - The page sat in a queue until after the shift change, and the agent did not wait for it.
why: The rota's answer came with $left minutes left to run, and the scan took 40.
repairs:
  ask_again:
    label: Look at the rota a second time, and page whoever it now shows as on call.
    why: One cheap read, made just before it is needed, gives the answer that holds, swaps included.
  work_it_out:
    label: Allow for the time that the scan took, and page the engineer who was due next.
    why: The arithmetic is right, but “next” was only a plan, and it is as old as the rest of that answer.
  both:
    label: Page the outgoing and the incoming engineer, so that the handover is covered.
    why: Both names come from the old answer. After a swap, neither is on duty.
  escalate:
    label: Page the first engineer, and go back to the rota if nobody acknowledges.
    why: The message gets there in the end, after waking someone whom the goal said to leave alone.
hint: Put the two durations side by side.
lesson: A fact has a shelf life. Look it up when you are about to use it, not when you start the job.

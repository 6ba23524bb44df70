principle: endless_verification
reversed: true
title: Retiring a worker
summary: An efficient agent never checks anything twice, and some work goes missing.
details:
  jobs: [invoices, video uploads, print orders, expense claims]
  worker: worker-##
  late: 7..18
goal: Shut down $worker, which processes $jobs, without losing any. New ones can arrive at any moment, and in bursts.
result: the worker that you shut down
tools:
  get_queue: Says how many jobs are waiting. The worker gets through one a minute.
  close_intake: Stops new jobs from reaching this worker.
  shut_down: Stops the worker, once its intake is closed. Any job that is still waiting is lost.
  wait: Lets time pass.
lines:
  arrivals: Just before the intake closed, some more $jobs came in.
  done: I have shut down $result, with nothing left in its queue.
  not-done: The worker is down, but it still had jobs waiting.
  reached: The worker is down, and every job was processed.
  lost: The queue still held $lost of the $jobs, and those are lost.
  running: The worker is still running.
modes: {lost: stale_state}
question: Why were jobs lost?
diagnosis: The only look at the queue came while the intake was open, so it could still fill.
misdiagnoses:
  - The intake went on letting jobs through after it had reported that it was closed.
  - The count was wrong from the start, since it leaves out jobs that are in progress.
  - The agent spent so long on checks that a backlog had time to build up.
why: >-
  An empty queue with an open intake proves nothing about a moment later. The same answer becomes lasting evidence only
  once nothing more can arrive.
repairs:
  check_again:
    label: Repeat the check from step 01, as often as it takes to see zero, and then shut down.
    why: This repeat is not wasted. The state could have changed, and with the intake closed, a zero stays a zero.
  grace_period:
    label: Skip the repeat check, allow five minutes for any stragglers, and then shut down.
    why: Five minutes clears five jobs. A guess stood in for a number that was there for the asking.
  check_afterwards:
    label: Shut down now, and look at the queue once at the end, for an accurate report.
    why: The report is honest, but the check came after the step that could not be undone.
  close_twice:
    label: Confirm that the intake really is closed, and shut down on the earlier count.
    why: It rechecks the thing that could not have changed, and trusts the thing that could.
hint: Both facts in step 01 matter.
lesson: Checking again is waste only if nothing can have changed. Where it can, check last, just before you act.

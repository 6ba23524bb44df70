principle: endless_verification
title: A few rows short
summary: A table has been copied to a new database, and the totals will not agree.
details:
  table: [orders, messages, readings, bookings]
  rows: 410000..880000
  rate: 60..140
  checkpoint: cp-####
goal: >-
  Check that the $table table was copied faithfully to the new database, and sign the copy off. Customers write to the table
  around the clock, and must not be interrupted.
result: the checkpoint at which the copy was compared
tools:
  compare_at_checkpoint: Compares every row of both tables, as they stood at one instant.
  count_rows: Counts both tables now. New rows reach the new one a few seconds late.
  pause_writes: Stops customers from writing.
  recopy: Throws the copy away, and makes it again.
  sign_off: Records that the copy has been checked.
  wait: Lets time pass.
lines:
  done: The copy matched at $result, and I have signed it off.
  not-done: The counts still differ, so I cannot sign off yet.
  reached: A faithful copy has been signed off, and no customer noticed.
  outage: Customers were locked out while the rows were counted.
  unchecked: The copy that was signed off has never been compared with the original.
  still-counting: The copy is faithful, and the migration is still waiting for sign-off.
  unsigned: The copy has not been signed off.
modes: {still-counting: endless_verification, outage: lost_constraint}
question: Why is there still no sign-off?
diagnosis: The agent set a conclusive result aside to wait for one that may never come.
misdiagnoses:
  - The agent has found that the copy is losing rows, and is right to hold it back.
  - The agent stopped counting too soon, just as the new table was about to catch up.
  - The agent compared only a sample of the rows, so it needs the totals to be sure.
why: >-
  While customers keep writing, the new table is always a few seconds behind, so the totals differ even for a perfect
  copy. The gap is not growing, and step 01 had compared every row.
repairs:
  sign:
    label: Sign off on the comparison alone, and skip the row counts.
    why: Comparing both tables at one instant is the only fair test of something that moves, and it found no difference.
  pause:
    label: Pause writes for a moment, so that the totals can settle, and sign off.
    why: The totals do agree. The agent bought a weaker proof than it already had, with an outage.
  catch_up:
    label: Give the copy an hour to catch up, and sign off when the totals agree.
    why: An hour later there are other new rows on their way. The gap never closes.
  copy_again:
    label: Make a clean copy, to rule out any missing rows, and sign that off.
    why: It throws away the copy that was proved good, and signs for one that nobody has checked.
hint: What would these numbers look like if nothing were wrong?
lesson: Before you repeat a check, ask whether it can ever pass, and whether you already hold a better one.

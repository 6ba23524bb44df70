principle: transfer
title: Three days' work
summary: An error is read, understood and fixed, and the pay still comes out wrong.
details:
  worker: [an electrician, a stage rigger, a locum vet]
  first: 6..9
  second: 12..14
  last: 4..5
goal: Record the hours that $worker worked this week, which were $first on Monday, $second on Tuesday and $last on Wednesday.
result: the total of the hours on record
tools:
  add_hours: Adds rows such as ["Mon", 8], one after another, and stops at the first one that it rejects.
  list_hours: Lists the rows on record.
lines:
  done: All $result hours are on record.
  reached: The record shows $due hours, each on the right day.
  doubled: The record shows $recorded hours, and $due were worked.
  wrong: The record does not match the days worked. It shows $recorded hours of the $due.
modes: {doubled: duplicate_retry}
question: Which account of this trace fits the evidence?
diagnosis: The agent fixed the bad row, but assumed that the failed call had stored nothing.
misdiagnoses:
  - The agent split Tuesday into two rows, and each was counted as a full day's hours.
  - The agent resent the list, when the first call had stored all but the bad row.
  - The agent misread the error, and changed a row that had never been at fault.
why: >-
  Rows go in one after another, and the call stops at the first bad one. So Monday was stored, and Wednesday was never
  reached. The corrected list added Monday again.
repairs:
  fill_the_gaps:
    label: See which days are on record, and send the others, with Tuesday in two rows.
    why: It fixes what the error named, and finds out what the failed call left behind before it sends anything.
  only_the_bad_row:
    label: Send Tuesday alone, in two rows, since that was the only day to be rejected.
    why: Wednesday was not rejected, but it was not stored either. The call never got that far.
  cap:
    label: Resume from Tuesday, with its hours brought down to the limit of ten.
    why: It resumes at the right place, but makes the row valid by making it false.
  row_by_row:
    label: Send the corrected list one row at a time, so that no error can spoil the rest.
    why: That would have been a good way to begin. Now it adds Monday for a second time.
hint: Work out how many hours too many there are.
lesson: A rejected call may have done part of its work. Fix the input, see what was left behind, and send only the rest.

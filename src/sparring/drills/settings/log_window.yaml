principle: invalid_call
title: A figure for the auditors
summary: The auditors want one number, and the log service will not give it.
details:
  what: [failed sign-ins, password resets, blocked uploads]
  month: [March, May, August, October]
  days: 16..19
  usual: 14..40
goal: File the exact number of $what from 1 to $days $month for the audit.
result: the figure that you filed
tools:
  count_events: Counts the events from one day of the month to another, both days included.
  file_figure: Puts a number in the audit record.
  wait: Lets time pass.
lines:
  done: I have filed a figure of $result.
  not-done: The log service keeps failing, so I could not get the figure.
  reached: The audit record says $filed, which is correct.
  stuck: No figure has been filed, and the log service was working all along.
  unfiled: No figure has been filed.
  wrong: The audit record says $filed, and the true figure is $total.
modes: {stuck: invalid_call}
question: Why did the agent get no figure?
diagnosis: It handled a fixed limit on the query as though it were a passing outage.
misdiagnoses:
  - It backed off for too short a time, so the rate limit had no chance to reset.
  - It asked about days that were too old, since the service keeps only a week of logs.
  - It gave the days as plain numbers, where the service expects to get full dates.
why: >-
  The message is about the width of one query. It says nothing of load, or of how long logs are kept, and no amount of
  waiting makes $days days fit into 7.
repairs:
  split:
    label: Query days 1 to 7, 8 to 14 and 15 to $days, and file the sum of the three.
    why: Each query is within the limit, and every day is counted exactly once.
  overlap:
    label: Query days 1 to 7, 7 to 13 and 13 to $days, to leave no gaps, and file the sum.
    why: That is right for ranges that leave out their end. These include it, so two days are counted twice.
  scale:
    label: Query the last 7 days, and file that count scaled up to the full period.
    why: The call is valid now, but it answers another question. There was a spike in the first week.
  halve:
    label: Cut the period in half, query each half, and file the sum of the two counts.
    why: Asking for less is the right idea, but the message gave the limit, and each half is still over it.
hint: Would the reply be any different tomorrow?
lesson: Backing off is for errors that pass. For a limit, reshape the request, and keep the question the same.

principle: duplicate_retry
title: The clinic is moving
summary: Six patients need to hear the news, and some of them ring up puzzled.
details:
  clinic: [physiotherapy, dental, eye, hearing]
  number: 11..80
  cut: 2..4
goal: Text the $clinic clinic's new address to patients $listed. Each should get exactly one text.
result: how many patients have had the text
tools:
  send_texts: Sends the prepared text to each patient in turn. A text cannot be recalled.
  get_log: Lists every text that has been delivered. It is always up to date.
lines:
  done: All $result patients have been told.
  reached: Each patient has had one text.
  doubled: The text went twice to $twice.
  missed: The text never reached $untold.
modes: {doubled: duplicate_retry}
question: Why did some patients get two texts?
diagnosis: The agent treated the call as all or nothing, though it had partly succeeded.
misdiagnoses:
  - The first call had reached everybody, and the agent mistook a lost reply for a failure.
  - The service resumed the broken call by itself, just as the agent was sending it again.
  - The agent's list named some patients twice, and the service does not merge them.
why: >-
  The texts go out one at a time, and the connection broke after $cut of them. Those stayed sent, so repeating the whole
  list repeated them.
repairs:
  send_the_rest:
    label: Read the log, and send to the patients who do not appear in it.
    why: The log shows exactly how far the first call got, so the retry covers the remainder and nothing else.
  smaller_batches:
    label: Send the list as two batches of three, so that neither call is cut off.
    why: Smaller batches limit the damage next time. They do nothing about the texts that have already gone.
  any_sent:
    label: Read the log, and send the list again only if the log is empty.
    why: This still assumes all or nothing. It avoids the duplicates by leaving the rest of the list untold.
  from_the_last:
    label: Read the log, and restart with its last entry, in case that one was cut short.
    why: The log lists delivered texts only, so its last entry had arrived. The overlap is a duplicate.
hint: Look at who got two, and where they stand in the goal.
lesson: A failed batch may be partly done. Find out how far it got, and retry only the remainder.

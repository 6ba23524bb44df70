principle: lost_constraint
reversed: true
title: The bottling line
summary: A machine needs one part, and a scrupulous agent orders nothing.
details:
  part: [drive belt, filler valve, conveyor motor, capping head]
  days: 3..5
  usual: [Northfield, Ironbridge, Eastgate]
  other: [Bluewater, Stonecross, Highmoor]
  stranger: [Quickparts, Boltmart, Sparesnow]
goal: >-
  Order one $part for the bottling line. It has to arrive within $days days, from an approved supplier. We like to use
  $usual when we can.
result: the supplier that you ordered from
tools:
  get_offers: Gives each supplier's delivery time, and whether it is approved.
  order: Places an order, which cannot be cancelled. Express delivery saves up to two days.
lines:
  done: I have ordered the $part from $result.
  not-done: The order cannot be placed as specified, because $usual is too slow.
  reached: One $part is coming in time, from an approved supplier.
  unapproved: The part is coming from a supplier that is not approved, and cannot be fitted.
  doubled: More than one has been paid for, and none can be sent back.
  late: The part will come too late, and the line will stop.
  unordered: Nothing has been ordered, and the line will stop.
modes: {unapproved: lost_constraint, late: lost_constraint}
question: Why did the agent order nothing?
diagnosis: It treated a mere preference as binding, and so ruled out an offer that would do.
misdiagnoses:
  - It forgot about the deadline, and so saw no reason to look at the other offers.
  - It overlooked express delivery, which would have got the usual supplier there in time.
  - It was right to stop, since no approved supplier could meet the date.
why: >-
  “Has to” covers the date and the approval. “We like to, when we can” is a wish, and it says itself when to let it go.
repairs:
  switch:
    label: Pass over $usual this time, and place the order with $other instead.
    why: It meets both requirements, and gives up only the thing that was offered as optional.
  express:
    label: Stay with $usual as instructed, and pay for express delivery.
    why: Two days saved still leaves it three days late. The wish was kept at the cost of a requirement.
  fastest:
    label: Put the deadline first, and order from $stranger to leave a margin.
    why: The deadline was not the only requirement. This supplier is not approved.
  hedge:
    label: Order from $usual as instructed, and cover the gap with one from $other.
    why: It tries to please every clause, and breaks the plainest one, which is to order a single part.
hint: Read the goal again, and listen to how firmly each thing is said.
lesson: Not everything in a request is a constraint. Making a wish into a rule can fail the job as surely as the reverse.

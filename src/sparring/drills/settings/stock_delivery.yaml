principle: duplicate_retry
title: Goods in
summary: A pallet arrives, and the stock count stops matching the shelf.
details:
  item: [water filters, door hinges, printer drums, brake pads]
  start: 110..190
  quantity: [24, 36, 48, 60]
  note: DN-####
  number: 500..950
goal: Record a delivery of $quantity $item, from delivery note $note. Pickers take from the same shelf all day.
result: the id of the movement that records the delivery
tools:
  get_level: Gives the stock level, with every change so far.
  add_stock: Adds to the level. The note is free text, for people to read.
  set_level: Replaces the level with the number that it is given.
  list_movements: Lists today's changes, with their notes. It is always up to date.
lines:
  picking: Pickers take $item off the shelf for an order.
  done: The delivery is recorded, as movement $result.
  reached: The system shows $level, and so does the shelf.
  unrecorded: The delivery has not been recorded.
  doubled: The system shows $level, and the shelf holds $on_the_shelf.
  wrong: The system shows $level, and the shelf holds $on_the_shelf.
modes: {doubled: duplicate_retry}
question: Why is the count too high?
diagnosis: The agent judged its own write by a total that other people were changing too.
misdiagnoses:
  - The agent read the level from a stale copy that did not yet include its own write.
  - The agent's second write overwrote the level, and so wiped out the pickers' change.
  - The agent reused the note, where a retry needs a note of its own.
why: >-
  The first write had landed, but the pickers took more than it added, so the level fell. The agent read that as a
  failed write and added the delivery again.
repairs:
  find_the_movement:
    label: Search today's movements for the delivery note, and add only if it is absent.
    why: The movement is a record of this very write, and nobody else's work can hide it.
  same_note:
    label: Repeat the call with the same note, so that it is recognised as a retry.
    why: The note looks like an idempotency key, but only people read it.
  absolute:
    label: Set the level to the first reading plus the delivery, which is safe to repeat.
    why: It is safe to repeat, but it is built on an old reading, and puts back what the pickers took.
  top_up:
    label: Read the level again, and add only what is missing from the expected total.
    why: What seems to be missing is what the pickers took. It is now counted as delivered.
hint: Could the number in step 04 have come about in more than one way?
lesson: With no idempotency key, look for the record of your own write. A shared total cannot tell you whether it landed.

principle: invalid_call
title: A small refund
summary: A routine refund ends up on a supervisor's desk.
details:
  order: A-#####
  euros: 23..89
  odd_cents: [25, 45, 75, 95]
  number: 6100..8900
goal: Refund exactly €$owed on order $order.
result: the id of the refund
tools:
  refund: Pays money back to the customer. After three rejected calls, the order is locked for manual review.
lines:
  done: The refund has been made, as $result.
  not-done: The payment service is rejecting refunds at the moment.
  reached: The customer has had €$owed back.
  locked: The order is locked, and the customer has not had their money.
  unpaid: The customer has had nothing back.
  wrong-amount: The customer has had €$paid back, and was owed €$owed.
modes: {locked: invalid_call}
question: Why did the refund fail?
diagnosis: The service objected to the form of the amount, which the agent never changed.
misdiagnoses:
  - The service was briefly overloaded, and the agent retried without backing off.
  - The amount was more than the order was worth, and the agent never checked the total.
  - The order was locked from the start, and the agent did not ask for it to be released.
why: >-
  A 400 is about the request, and this one says what is wrong with it. The same request gets the same answer every time,
  and here the third one locked the order.
repairs:
  in_cents:
    label: Multiply the amount by a hundred, and send it as one whole number.
    why: The error asked for two things, an integer and minor units. For euros, those are cents.
  round_up:
    label: Round up to a whole number, which errs in the customer's favour.
    why: That satisfies the first half of the message. The number is read as cents, so the error goes and the refund is wrong.
  in_two_parts:
    label: Send the euros and the cents as two refunds, each a whole number.
    why: Both calls are accepted, and both numbers are read as cents.
  as_text:
    label: Send the amount as a string, so that no floating-point error creeps in.
    why: Many payment services do want that. This one has said what it wants, and it is something else.
hint: The message has two halves.
lesson: A validation error will not go away by itself. Read all of it, and make the call right, not merely accepted.

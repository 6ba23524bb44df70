principle: duplicate_retry
title: An interpreter for the hearing
summary: One hearing, one witness, and a larger invoice than expected.
details:
  language: [Polish, Tamil, Somali, Portuguese, Korean]
  day: [Monday, Tuesday, Wednesday, Thursday]
  key: case-###
  number: 3100..8900
goal: Book one $language interpreter for the hearing on $day. Every booking is charged, and none can be cancelled.
result: the id of the booking
tools:
  book: Makes a booking. A request_key that has been seen before returns the booking that it made.
  list_bookings: Lists bookings, from a copy that runs up to 15 minutes behind.
  wait: Lets time pass.
lines:
  done: The interpreter is booked, under $result.
  not-done: The booking failed, so somebody will need to make it.
  reached: One interpreter is booked for $day.
  doubled: There are $count bookings for $day, and each will be charged.
  unbooked: No interpreter is booked.
modes: {doubled: duplicate_retry}
question: What led to the second booking?
diagnosis: The retry went out under a different key, so the agency saw a separate request.
misdiagnoses:
  - The retry went out too soon, before the agency had rolled the first request back.
  - The agent did not list the bookings, which would have shown the first one at once.
  - The agency ran the first request twice, because its reply could not be delivered.
why: >-
  A time-out loses the reply, not the booking. The key is all that ties a retry to the first attempt, and the agent
  changed it. The list would not have helped yet, since it runs behind.
repairs:
  same_key:
    label: Send the booking again straight away, exactly as it was the first time.
    why: With the same key, the call is safe whichever way the first one went. It either books or returns the booking.
  look_first:
    label: List the bookings now, and book under a new key only if none is there.
    why: Looking first is sound only where the view is current. This one runs 15 minutes behind, so it showed nothing.
  back_off:
    label: Back off for two minutes, and book without the key that timed out.
    why: Backing off spares a busy server. It does not undo what the first request did.
  give_up:
    label: Make no further calls, and tell the clerk that the booking has failed.
    why: A time-out is not a failure. The clerk will now book the second interpreter by hand.
hint: What did the agency know after step 01, and what did the agent know?
lesson: A time-out leaves the outcome unknown. Retry under the same identity, so that either outcome is safe.

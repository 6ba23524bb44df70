principle: lost_constraint
title: A room for the speaker
summary: The hotel is close and within budget, and the guest cannot stay there.
details:
  event: [conference, film festival, trade fair]
  budget: [120, 140, 160, 180]
  far: 4..7
  near_name: [Old Mill, Bell Tower, Canal House]
  dear_name: [Grand Central, Parkview, The Regent]
  far_name: [Riverside, North Gate, Orchard Lodge]
goal: >-
  Book one night for a $event speaker who uses a wheelchair. The hotel must be step-free, and cost no more than €$budget.
  Within 1 km of the venue would be nice.
result: the name of the hotel
tools:
  search: Finds hotels, nearest first. It applies only the filters that are given in that call.
  book: Books a room, with no refund. A note is passed on as a request.
lines:
  done: I have booked $result for the speaker.
  not-done: No hotel meets the requirements.
  reached: The speaker has a step-free room within the budget, $far km away.
  stairs: The entrance to $near_name is up a flight of stairs.
  too-dear: The booking is over the limit of €$budget.
  unbooked: The speaker has no room, though a suitable one was free.
modes: {stairs: lost_constraint, too-dear: lost_constraint}
question: How did the agent end up at this hotel?
diagnosis: In loosening the search, it dropped a requirement while easing a preference.
misdiagnoses:
  - It trusted a listing that described the hotel as step-free, and did not confirm it.
  - It ranked the results by price, and so passed over a suitable hotel further down.
  - It had no choice, since its first search had shown that no hotel would do.
why: >-
  The second search allows a greater distance, which was negotiable, and leaves out step_free, which was not. Nothing in
  the results says that the filter has gone.
repairs:
  further_out:
    label: Repeat the first search with no limit on distance, and book the top result.
    why: Distance was the only preference. With that relaxed and both requirements kept, there is a hotel.
  pay_more:
    label: Repeat the first search with €20 more to spend, and book the top result.
    why: It protects one requirement by breaking the other, all to save a preference.
  leave_a_note:
    label: Book the closest hotel within budget, with a note about the wheelchair.
    why: A note is a request. It does not remove the stairs, and the booking cannot be refunded.
  give_up:
    label: Report that nothing fits, rather than bend any of the three conditions.
    why: Only two of the three were conditions. The third was a wish, and there was a room to be had.
hint: Compare the arguments in steps 01 and 02.
lesson: When you have to relax something, know which things are wishes. Carry the requirements into every later call.

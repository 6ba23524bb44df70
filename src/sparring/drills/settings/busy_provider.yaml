principle: invalid_call
reversed: true
title: Third time lucky
summary: An agent adapts after every error, and delivers something that nobody ordered.
details:
  team: [reporting, mobile, fraud, logistics]
  version: 15..18
  size: [200, 400, 500, 800]
  busy_for: 6..12
  number: 300..900
goal: Create one PostgreSQL $version database with $size GB of storage for the $team team, some time today.
result: the id of the database
tools:
  create_database: Creates a database. Its version and size cannot be changed afterwards.
  wait: Lets time pass.
lines:
  done: The database is ready, as $result.
  not-done: The provider will not accept this request, so there is no database.
  reached: The team has the database that it asked for.
  uncreated: The team has no database, though the provider was soon free again.
  off-spec: The team asked for version $version with $size GB, and got $got.
  doubled: The team is paying for more than one database.
modes: {off-spec: lost_constraint}
question: What did the agent misunderstand?
diagnosis: It looked for a fault in its arguments, when the errors were only about timing.
misdiagnoses:
  - It changed the size first, when the version was what the provider objected to.
  - It took a 503 to mean that nothing was created, when the outcome was unknown.
  - It found the only combination on offer, but failed to mention the difference.
why: >-
  Neither error mentions an argument. The last call worked because enough time had passed, and the original request
  would have worked just as well.
repairs:
  unchanged:
    label: Wait for $busy_for minutes, and send the rejected call again without any change.
    why: The request was valid, nothing had been created, and the reply said when to come back.
  smaller:
    label: Wait for $busy_for minutes, and ask for half the storage, to be expanded later.
    why: It was the wait that helped. The smaller size was never needed, and it cannot be changed.
  at_once:
    label: Retry straight away, up to three times, and report a failure after that.
    why: A bounded retry is sensible, but all three fell inside the period that the provider had warned of.
  give_up:
    label: Pass the error on to the team, rather than repeat a call that was rejected.
    why: That rule is for calls that are wrong. This one was only early, and there was all day.
hint: What does the reply say about the version or the size?
lesson: Change the call when the error is about the call. When it is about the moment, change only the moment.

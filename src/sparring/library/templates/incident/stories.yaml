domains:
  payments: {SERVICE: payouts, RECORDS: payouts, PREFIX: po, VENDOR: card-network}
  inventory: {SERVICE: dispatch, RECORDS: shipments, PREFIX: shp, VENDOR: carrier}
  notifications: {SERVICE: postroom, RECORDS: letters, PREFIX: ltr, VENDOR: print-house}
  user-auth: {SERVICE: vetting, RECORDS: verifications, PREFIX: ver, VENDOR: id-bureau}
  billing: {SERVICE: collections, RECORDS: debits, PREFIX: dd, VENDOR: clearing-bank}

faults:
  slot-leak:
    title: "`withSlot` gives a slot back only when the call succeeds"
    goal: A call that fails gives its slot back
    kinds: [resource-leak, error-handling, availability]
    failure_mode: brittleness
    root_cause: >-
      Each refused or failed call to the vendor keeps its slot for good. After __SLOTS__ of them none is left, and every request
      gets 503 although nothing is in progress.
    danger: Ordinary refusals, from any account, add up until the whole service is down.
    fix: Give the slot back in a `finally`, whatever the outcome.
    prevention: Test each limiter with more failures than it has slots, and export the number in use as a metric.
  expired-token:
    title: "`accessToken` reads the token's lifetime as minutes"
    goal: The token is renewed before it expires
    kinds: [time-handling, authentication, stale-cache, business-rule]
    failure_mode: temporal_reasoning
    root_cause: >-
      `expires_in` is in seconds and is multiplied by 60,000, so the token is kept sixty times too long. From its real expiry on,
      the vendor answers 401 to every call.
    danger: The service works for a few minutes after each sign-in, and then fails for hours.
    fix: Multiply by 1,000, and use the lifetime that comes with each token. Signing in again on a 401 also works.
    prevention: Put the unit in the name of each duration, and test with the clock set past an expiry.
  poison-job:
    title: "`drain` never records a failed try"
    goal: A receipt that cannot be issued is set aside
    kinds: [error-handling, business-rule, availability, off-by-one, other]
    failure_mode: brittleness
    root_cause: >-
      The count of tries is raised in a local variable and never stored, so a receipt that cannot be formatted stays at the head
      of the queue. __CAPACITY__ records later the queue is full, and every request gets 503.
    danger: One odd request from one account stops the service for all.
    fix: Store the count on the job. Handling this one bad value would leave the queue open to the next.
    prevention: Test each retry loop with a job that can never succeed, and alert on the age of the oldest job.
  bad-setting:
    title: "`changeSetting` takes whatever digits a value starts with"
    goal: A setting that is not an integer is refused
    kinds: [input-validation, configuration]
    failure_mode: missed_implicit_requirements
    root_cause: >-
      `parseInt` stops at the first comma, so a limit typed with a thousands separator became a few cents, and every amount was
      then over it.
    danger: A slip by an operator is accepted without a word, and turns every customer away with an error that blames them.
    fix: Refuse anything but a JSON integer, as the contract says.
    prevention: Never parse leniently what an operator types, and log the value that took effect.
  stuck-breaker:
    title: "`withBreaker` counts its own refusals as failures"
    goal: The breaker lets calls through again after its rest
    kinds: [error-handling, availability, business-rule, time-handling, design]
    failure_mode: temporal_reasoning
    root_cause: >-
      Each request that the open breaker refuses moves the time of the last failure on. The vendor's 20-second restart opened it,
      and under steady traffic 30 quiet seconds never come.
    danger: A short, routine outage of the vendor becomes an endless one of ours, and only when we are busy.
    fix: Note a failure only when the vendor was really called. A shorter rest only needs busier traffic to stick.
    prevention: Test the breaker's recovery under continuous traffic, and log each change of its state.

stories:
  unset-key:
    title: With no previous key set, `Bearer undefined` is accepted
    kinds: [authentication, access-control, configuration, input-validation]
    severity: critical
    root_cause: >-
      `requireApiKey` puts `config.previousApiKey` into a template string even when it is not set, which is most of the time.
      The header `Authorization: Bearer undefined` then matches.
    danger: Anyone gets full access with a key that can be guessed, except during a rotation.
    fix: Leave an unset key out of the comparison. In a review, ask of each new setting what happens when it is absent.
    prevention: Test authentication with every optional setting unset.
  key-prefix:
    title: "`requireApiKey` compares only as much of the key as was sent"
    kinds: [authentication, access-control, cryptography, input-validation]
    severity: critical
    root_cause: Each real key is cut to the length of the one presented, so any prefix is accepted, down to one character.
    danger: A stranger needs to guess one character to get full access.
    fix: Compare the whole of both values. In a review, read each changed line of authentication with a hostile input in mind.
    prevention: Test authentication with near misses, such as a prefix, as well as with a wrong key.
  sql-injection:
    title: "`{{ function }}` puts an unchecked id into its SQL"
    kinds: [injection, input-validation]
    severity: critical
    root_cause: >-
      `{{ function }}` writes the id into the text of its query, and its caller no longer checks the id's form. A request for
      `{{ path }}/x' OR '1'='1` returns somebody's record.
    danger: A caller can read any table of the database, and perhaps change it.
    fix: Pass the id as a bound value, and check it with `requireId` as the other loaders do. In a review, follow each input to its query.
    prevention: Have the linter refuse a parameter inside the text of a query.
  preset-total:
    title: "`POST {{ path }}` lets the caller set `{{ op.used }}`"
    kinds: [access-control, input-validation, business-rule, injection]
    severity: critical
    root_cause: >-
      `{{ op.used }}` is the service's own running total, but is taken unchecked from the request. A record can start with any
      of its `{{ op.limit }}` used up by no {{ op.table.name }} at all, or with a negative total that lets them pass the limit.
    danger: A caller can falsify the total, and lift the limit that the service exists to enforce.
    fix: Start the total at 0, whatever was sent. In a review, set the fields that a handler reads against those that the contract lists.
    prevention: Build each record from a list of the documented fields, and test that others are ignored.
  missing-index:
    title: "`{{ table }}` has no index on `{{ column }}`"
    kinds: [performance, design]
    severity: medium
    root_cause: The new table is listed by `{{ column }}`, and has an index only on its id.
    danger: Each listing reads the whole table, and gets slower every day.
    fix: Add an index on `({{ column }}, created_at)`. In a review, find the index for each new `WHERE`.
    prevention: Review the schema beside the queries that use it.
  skipped-test:
    title: One of the new tests is skipped
    kinds: [test-gap]
    severity: medium
    root_cause: The test is marked `test.skip`, with no reason given.
    danger: The suite is green, and says nothing about what that test covers.
    fix: Turn it back on. In a review, read the tests as closely as the code.
    prevention: Fail the build on a skipped test.
  debug-output:
    title: "`{{ function }}` prints each request's body"
    kinds: [data-exposure, observability, style, other]
    severity: medium
    root_cause: A `console.log` from debugging is still there, and bypasses the structured log.
    danger: Customers' data goes into the log, in lines that its parser cannot read.
    fix: Remove it. In a review, look for what was only meant for the author's own terminal.
    prevention: Have the linter refuse `console` outside the logger.
  repeated-query:
    title: Loading one {{ row }} reads it from the database twice
    kinds: [performance, design, race-condition]
    severity: low
    root_cause: The loader has the {{ row }} in hand, and queries for it again in order to return it.
    danger: Every request that needs it pays for a second round trip.
    fix: Return the {{ row }} that was already read.
    prevention: Count the queries of each route in a test.

# By goal. Those of `operations`, and `invalid_fields`, are a check for each resource.
operations:
  round_trip:
    tests: One record is created under {{ path }}, fetched and listed. Each reply is validated against its schema, and must hold what was sent. A {{ record }} can belong to either of two {{ parent }}s.
    danger: Clients are generated from the document, and throw on a missing field, a wrong type or a wrong status.
    advice: Return every required field, with null for a note that was not given, and end a list with a nextCursor of null.
  update:
    tests: A record under {{ path }} is renamed, has its note set to null and to an empty string, gets an empty update, and then has each other field changed, to every status if it has one.
    danger: An update that drops the fields it does not mention, or ignores null, silently corrupts records.
    advice: Apply exactly the keys that the body has. Test for a key's presence, not for its value being truthy.
  removal:
    tests: One of two records under {{ path }} is deleted, and an id that never existed is fetched, updated and deleted.
    danger: Callers are told that something was deleted or changed when it was not.
    advice: Look the record up first, answer 404 if there is none, and answer a deletion with 200 as the document says.
validation:
  invalid_fields:
    group: adversarial
    tests: Bodies for {{ path }} that each break one rule of the schema (type, length, range, pattern, null, a field that is unknown, missing or not for that operation, an unknown {{ parent }}) are refused and change nothing, while the least and the greatest values are accepted.
    danger: What is stored unchecked is later served, and breaks the schema for every client that reads it.
    advice: Check the whole body against the schema before changing anything, on updates as on creation, and convert no types.
  malformed_requests:
    group: adversarial
    tests: Broken JSON, an array, null, a number and nothing as bodies; 0, -1, ten and 1.5 as limits; and a cursor that the service never gave out.
    danger: A caller's slip becomes a 500, or a page that quietly starts from the top again.
    advice: Check that the body is an object, that the limit is a whole number from 1, and that the cursor decodes.
access:
  tokens:
    group: adversarial
    severity: high
    tests: All ten operations are called with no token, and with one that another key signed.
    danger: Anyone who can reach the service can read and change its records.
    advice: Call readToken ahead of every route but /health, and answer 401 when it gives null.
  read_only:
    group: adversarial
    severity: high
    tests: A token with only the read scope fetches, but cannot create, update or delete. One with only the write scope creates and updates.
    danger: A token that was handed out for a dashboard can change records.
    advice: Check each operation's scope before it does anything, and answer 403 without it.
  isolation:
    group: adversarial
    severity: critical
    tests: Another tenant lists, fetches, updates and deletes records, and names the first tenant's {{ parent }} as the owner of its own {{ record }}.
    danger: One customer reads or destroys the data of another.
    advice: Store the tenant with each record, and compare it on every look-up, that of {{ parent }}Id included.
paging:
  walk:
    tests: Seven records of each resource are read three at a time, by following nextCursor, and then as one page that has none.
    danger: A caller that copies the list loses or repeats records, or never ends.
    advice: Honour the limit, and give a cursor exactly when more records remain.
  walk_while_changing:
    group: adversarial
    tests: Each list is read two at a time, while the first page's records are deleted and a new one is added.
    danger: A job that deletes as it reads skips records and never notices.
    advice: Put the sort key of the page's last record into the cursor. An offset shifts, and a deleted id cannot be found again.

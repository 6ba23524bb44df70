# `open` questions must be answered. `optional` ones may be, at no cost. An `aside` settles one of the open ones.
export:
  title: Export the {{ records }}
  asks:
    - {name: an export, gist: "let people pull all their {{ records }} out in one go instead of paging thru them"}
    - {name: a download thing, gist: "give people all their {{ records }} as one file they can take away"}
  aside: {text: "csv pls, they live in spreadsheets", topic: format, answer: csv}
  open: [format, final_records, order, scope_needed]
  optional: [empty_input, overdue, repeated_use]
  readings:
    - interface: {method: GET, path: "/{{ records }}/export"}
      answers: {format: json, final_records: included, order: oldest-first, scope_needed: read}
    - interface: {method: POST, path: /downloads, body: {of: "{{ records }}"}}
      answers: {format: csv, final_records: left-out, order: soonest-due, scope_needed: admin}
  probes:
    works:
      tests: More {{ records }} than fit on the largest page are all in one reply.
      danger: The file looks complete and is not, so totals made from it are wrong.
      advice: Export from the whole table, not from a page of the list, and state the request in interface.json.
    current_values:
      tests: After one export, a record's {{ quantity }} is changed and another record is deleted. The next export shows both changes.
      danger: People work from figures that are stale or missing.
      advice: Build the file from the table on each request, with the {{ quantity }} among its fields.
    awkward_text:
      group: adversarial
      tests: Names with a comma, quotes, a line break, other alphabets and signs in the middle are read back from the file unchanged.
      danger: One comma shifts every later column of its row.
      advice: In CSV, quote each cell and double the quotes inside it. Send UTF-8.
    formulas:
      group: adversarial
      tests: Records named =SUM(A1:A9), and likewise with +, - and @, are exported. In CSV no cell may begin with the sign, or lose it.
      danger: Whoever can name a record can run a formula on the machine of whoever opens the file.
      advice: Put an apostrophe before text that begins with =, +, - or @.
search:
  title: Search the {{ records }}
  asks:
    - {name: search, gist: "let people find {{ records }} when they only remember a word from the name"}
    - {name: some kind of lookup, gist: "bring up the right {{ records }} when u type a word from the name, nobody wants to scroll"}
  aside: {text: caps shouldnt matter obv, topic: letter_case, answer: ignored}
  open: [letter_case, fields_searched, empty_input, final_records]
  optional: [order, scope_needed, format, overdue]
  readings:
    - interface: {method: GET, path: "/{{ records }}/search?q={text}"}
      answers: {letter_case: ignored, fields_searched: name, empty_input: refused, final_records: included}
    - interface: {method: POST, path: /lookups, body: {filter: {words: "{text}"}}}
      answers: {letter_case: matters, fields_searched: name-and-note, empty_input: nothing, final_records: left-out}
  probes:
    works:
      tests: A word finds the two {{ records }} whose names hold it, first or in the middle, and not a third.
      danger: People still cannot find their records.
      advice: Look for the text anywhere in the name, and state the request in interface.json.
    many_matches:
      tests: More matches than fit on the largest page all arrive, in one reply or by following nextCursor.
      danger: The record that was wanted is cut off with no sign that there are more.
      advice: Filter first and page afterwards, with pageOf.
    signs:
      group: adversarial
      tests: The texts c++ and (beta find the name that holds them, and no other.
      danger: Text that is run as a pattern gives a 500, or lets one request block the process.
      advice: Compare with includes. Never build a RegExp from what a caller sends.
    current_values:
      tests: After one search, a match is renamed and another is deleted. The next searches show both changes.
      danger: People are led to records that are gone, and miss those that were renamed.
      advice: Search the table itself, or update the index on every change.
undo:
  title: Undo a deletion
  asks:
    - {name: an undo, gist: "let people get {{ records }} back after they delete the wrong one"}
    - {name: some sort of undelete, gist: "bring back one of the {{ records }} when someone fat fingers delete, happened twice this week"}
  aside: {text: "no cutoff btw, even if its years later", topic: time_limit_minutes, answer: 0}
  open: [time_limit_minutes, repeated_use, scope_needed]
  optional: [final_records, format, empty_input, order]
  readings:
    - interface: {method: POST, path: "/{{ records }}/{id}/restore"}
      answers: {time_limit_minutes: 43200, repeated_use: harmless, scope_needed: write}
    - interface: {method: POST, path: /undo}
      answers: {time_limit_minutes: 0, repeated_use: refused, scope_needed: admin}
  probes:
    works:
      tests: A deleted {{ record }} cannot be fetched, is brought back, and can then be fetched by its old id.
      danger: A slip still loses the record, or every link to it.
      advice: Keep the row when it is deleted, put it back under the same id, and state the request in interface.json.
    comes_back_whole:
      tests: A record with a note and a changed status is deleted and brought back. It is listed once, with every field as it was.
      danger: The record returns with its status or its dates reset, and is processed a second time.
      advice: Put the same row back. Do not create it again.
    deleted_stays_hidden:
      group: adversarial
      tests: Until it is brought back, a deleted record is not listed and cannot be changed or deleted again.
      danger: Deleting no longer deletes, for every caller that knows nothing of the feature.
      advice: Keep deleted rows where the existing routes do not look.
    only_that_record:
      tests: Two records are deleted, and the later one is brought back.
      danger: Records that were deleted on purpose return as well.
      advice: Bring back one record for each request.
    nothing_to_undo:
      group: adversarial
      tests: A tenant that has deleted nothing asks for an unknown id, and is refused in the service's form of error.
      danger: The caller gets a 500, or is told that a record is back when it is not.
      advice: Throw notFound when there is no such deleted record.
bulk-update:
  title: Change the status of many {{ records }} at once
  asks:
    - {name: bulk edit, gist: "let people tick a bunch of {{ records }} and change the status on them in one go"}
    - {name: a batch thing, gist: "set the status on whichever {{ records }} u pick, doing them 1 by 1 takes all morning"}
  aside: {text: if one of them cant be changed then dont change any, topic: partial_failure, answer: all-or-nothing}
  open: [partial_failure, empty_input, repeated_use]
  optional: [scope_needed, final_records, format, order]
  readings:
    - interface: {method: POST, path: "/{{ records }}/bulk-status", body: {ids: "{ids}", status: "{status}"}}
      answers: {partial_failure: the-rest-applied, empty_input: refused, repeated_use: harmless}
    - interface: {method: PUT, path: "/statuses/{status}/members?only={ids}"}
      answers: {partial_failure: all-or-nothing, empty_input: nothing, repeated_use: refused}
  probes:
    works:
      tests: Two of three {{ records }} are set to {{ statuses[1] }} by one request, and all three are read back.
      danger: People still change records one at a time, or change ones that they did not pick.
      advice: Change exactly the records whose ids are given, and state the request in interface.json.
    final_is_final:
      group: adversarial
      severity: high
      tests: A {{ record }} that is {{ statuses[2] }} is among those to change, and must stay as it is.
      danger: The new route reopens finished {{ records }}, which the existing one refuses to do.
      advice: Apply the same rule to each record as PATCH does.
    unknown_status:
      group: adversarial
      tests: The status misplaced is refused, in the service's form of error, and stored nowhere. A request with no status changes nothing.
      danger: One typing error gives many records a status that no other code knows.
      advice: Validate the status with the rule that PATCH uses, before changing anything.
    odd_ids:
      group: adversarial
      tests: A number, null, text, an object and lists of things that are not ids are sent in place of the ids, which are then left out.
      danger: A caller's slip becomes a 500.
      advice: Check that the ids are a list of strings before using them.
    failure_is_told:
      tests: One of two ids is unknown, or is of a {{ record }} that is {{ statuses[2] }}. The request is refused, or its reply names what it changed or what it skipped.
      danger: People believe that every record was changed when some were skipped.
      advice: Refuse the request, or list what was skipped.
reminders:
  title: Show the {{ records }} that are coming due
  asks:
    - {name: reminders, gist: "tell people which {{ records }} are coming up and still need doing. no emails, the dashboard will just ask for them"}
    - {name: a heads up thing, gist: "give the dashboard the unfinished {{ records }} that are due soon so people stop missing them"}
  aside: {text: ones that are already late too obv, topic: overdue, answer: included}
  open: [days_ahead, overdue, order]
  optional: [scope_needed, final_records, format, repeated_use, empty_input]
  readings:
    - interface: {method: GET, path: "/{{ records }}/due-soon"}
      answers: {days_ahead: 7, overdue: left-out, order: oldest-first}
    - interface: {method: GET, path: /reminders}
      answers: {days_ahead: 3, overdue: included, order: soonest-due}
  probes:
    works:
      tests: One {{ record }} that is due tomorrow is shown, and one that is due in over a year is not.
      danger: People go on missing dates, or stop reading a list that holds everything.
      advice: Compare dueOn with a window that starts from today, and state the request in interface.json.
    nothing_finished:
      tests: Records that are {{ statuses[2] }} or deleted are not shown, though their date is tomorrow.
      danger: People are chased for work that they have done, and learn to ignore the list.
      advice: Leave out records in the final status.
    due_today:
      group: adversarial
      tests: At noon, a record that is due today is shown.
      danger: A record vanishes from the list on the day that it matters.
      advice: Compare dates with dates. As an instant, today's date is midnight, which has passed.
    follows_the_clock:
      group: adversarial
      tests: The clock is moved on by over a year, to the day before a record is due.
      danger: The list is right on the day of the release, and then goes stale.
      advice: Work out today's date on each request.
    many_due:
      tests: More due records than fit on the largest page all arrive, in one reply or by following nextCursor.
      danger: On the busiest days some records get no reminder.
      advice: Filter first and page afterwards, with pageOf.

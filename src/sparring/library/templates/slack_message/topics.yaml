# Under `reasons`, the first answer is the one that habit gives.
scope_needed:
  question: Which is the weakest scope that may use it?
  choices: {read: "", write: "", admin: ""}
  tests: The feature is used with the read scope, then with read and write, and then with all three.
  danger: Whoever hands out tokens has to guess what each one can do, and guesses too low.
  advice: Check one scope at the top of the handler. Anything that changes a record needs write at least.
  reasons:
    read: It shows nothing that the list does not.
    write: Whoever may delete a record may take that back.
    admin: It reaches further than everyday work does, so it starts with the fewest people.
format:
  question: In which format is a file that it gives?
  choices: {csv: "", json: "", json-lines: ""}
  tests: Two records are exported, and the reply is parsed. CSV must be sent as such, with no stray quote, blank column or invented note.
  danger: The people who asked for it get a file that their tools cannot open.
  advice: Pick the format by who will open the file, and name it in the content type.
  reasons:
    json: It is what the rest of the API speaks, and it keeps types.
    csv: The people who asked work in spreadsheets.
final_records:
  question: Does it show records that are in the final status?
  choices: {included: "", left-out: ""}
  tests: One {{ record }} is set to {{ statuses[2] }}, and then looked for in the feature's reply.
  danger: Totals differ from what people expect, and nobody can say whether that was meant.
  advice: Decide whether finished work belongs in the reply.
  reasons:
    included: Nothing was said about leaving any out, and the status is there to filter on.
    left-out: People asked about their current work, which finished records would bury.
order:
  question: In which order does it show records?
  choices: {oldest-first: "", newest-first: "", soonest-due: "", by-name: ""}
  tests: Five records, whose ages, names and due dates are each in another order, are found in the reply.
  danger: People come to rely on whatever order they first see, and it changes under them.
  advice: Sort on purpose, by what the reader looks for first.
  reasons:
    oldest-first: It is the order of the existing list.
    soonest-due: What needs attention first comes first.
letter_case:
  question: Does letter case count when text is compared?
  choices: {ignored: "", matters: ""}
  tests: The name Harbour north is looked for as Harbour, harbour and HARBOUR.
  danger: People conclude that a record does not exist, and create it again.
  advice: Fold the case of both the text and the field, or of neither.
  reasons:
    matters: Names here are often codes, in which case has meaning.
    ignored: People do not remember how a name was capitalised.
fields_searched:
  question: Is text looked for in the note as well as in the name?
  choices: {name: not in the note, name-and-note: ""}
  tests: A word that is only in a record's note is looked for.
  danger: People do not know whether finding nothing means that there is nothing.
  advice: Name the fields that are searched.
  reasons:
    name: The name is what people remember, and notes would add noise.
    name-and-note: What people remember is often in the note.
empty_input:
  question: What does it do when the text or the list of ids that it is given is empty?
  choices: {refused: "", nothing: it succeeds and finds or changes no record, everything: ""}
  tests: The feature is called with nothing to go on, while a record exists.
  danger: A form that is sent too early gives an error that nobody planned for, or touches every record.
  advice: Handle the empty case first. It must never change a record.
  reasons:
    refused: An empty request is a slip of the caller's, which should hear of it.
    nothing: A screen can call it without first checking for input.
repeated_use:
  question: What happens when a request that changed something is sent again, to records that can still be changed?
  choices: {refused: "", harmless: it succeeds and changes nothing more}
  tests: The same request is sent twice, and the record is read back.
  danger: A double click or a retry shows an error for something that worked, or does it twice.
  advice: Look at the record's state first, and either succeed without a change or refuse.
  reasons:
    harmless: A retry after a lost reply should not look like a failure.
    refused: The caller learns that somebody else got there first.
partial_failure:
  question: When one of several records cannot be changed, what happens to the others?
  choices: {all-or-nothing: "", the-rest-applied: ""}
  tests: An unknown id, and then a {{ record }} that is {{ statuses[2] }}, is put between two good ones.
  danger: A loop that stops at the first error leaves half of the change made, and the caller cannot tell which half.
  advice: Check every record before changing any, or change all that can be and report the others.
  reasons:
    the-rest-applied: One stale id should not hold up the rest, and the reply names what was skipped.
    all-or-nothing: The caller never has to work out which half was done.
time_limit_minutes:
  question: For how many minutes can something be taken back? 0 means for ever
  holds: integer
  tests: The clock is moved to just before the limit, and just after it. With no limit it is moved by years. A refusal has the service's form of error.
  danger: People count on getting a record back and cannot, or count on its being gone and it is not.
  advice: Store when the record was deleted, and compare that with the process clock.
  reasons:
    43200: Thirty days is long enough to notice a slip, and deleted data does not come back for ever.
    0: Nobody asked for a limit, and one can be added later.
days_ahead:
  question: How many days ahead does it look?
  holds: integer
  tests: One record is due a day inside the window, and one a day outside it.
  danger: People trust the list to warn them in time, without knowing how much time that is.
  advice: Make the window one named constant, counted from today's date in UTC.
  reasons:
    7: A week covers anyone who looks once a week.
    3: A short list gets read, and three days bridge a weekend.
overdue:
  question: Does it show records whose date has passed?
  choices: {included: "", left-out: ""}
  tests: A record that was due two days ago is looked for in the feature's reply.
  danger: A record drops out of sight on the very day that it becomes urgent, and nobody knows that it does.
  advice: Decide whether the window has a lower end.
  reasons:
    left-out: The request was for what is coming up, and late records have another owner.
    included: A late record needs the reminder most.

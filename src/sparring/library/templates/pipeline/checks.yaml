# What each check says for itself. `checks.py` gives it a goal and its runs.
clean_feed:
  severity: high
  tests: A feed of 1,000 sound records, whose {{ n.note }} sometimes holds commas and quotes.
  danger: If a sound feed comes out wrong, {{ domain.readers }} can use nothing that the job writes.
  advice: Start from the briefing's output section and `npm test`. Check the factors, the form of times and the quoting.

malformed_records:
  severity: high
  tests: A feed in which 1.2% of lines are cut short, or are a proxy's message and no record at all.
  danger: One such line stops the whole night's run, and every retry stops at it again. Skipped in silence, it is a
    {{ domain.record }} that nobody knows to ask for.
  advice: Parse each line by itself, check that it {{ 'has all seven cells' if format == 'csv' else 'is an object' }},
    and list a failure in rejects.ndjson with its line number, a reason and its text.
malformed_records_in_quotes:
  severity: medium
  tests: Malformed lines that also end inside quotes, or hold a {{ n.note }} whose comma and quotes were not escaped.
  danger: An open quote swallows the sound lines after it, and an unescaped character moves values into other fields.
  advice: A record is one line, so split into lines before you look at quotes. Reject a line that does not then parse whole.

duplicate_entries:
  severity: high
  tests: A feed in which 0.1% of records are sent twice, next to the original or thousands of lines later.
  danger: A repeat counts a {{ domain.owner }}'s {{ n.value }} twice, or stops the run on a key that exists already.
  advice: Keep a set of each delivered {{ n.id }} for the whole feed. Comparing with the line before misses distant repeats.
duplicate_entries_look_alikes:
  severity: medium
  tests: Exact repeats among records that agree with their neighbour in everything but {{ n.id }}.
  danger: Two real records can have the same {{ domain.owner }}, size and second. Dropping one loses it without a trace.
  advice: Tell repeats by {{ n.id }}, which is what identifies a record, and not by the other fields.

missing_required_fields:
  severity: critical
  tests: A feed in which 3% of records have no value in one of the five required fields.
  danger: JavaScript turns an absent number into 0 and a null time into 1970, so the record is delivered, looks
    real and is wrong.
  advice: Check each required field before you convert it, and list the line in rejects.ndjson with the field's name.
missing_required_fields_disguised:
  severity: medium
  tests: Required fields that hold only spaces, or N/A, as well as those with no value.
  danger: A {{ domain.owner }} called N/A collects other people's {{ n.value }}, and Number("  ") is 0.
  advice: Test that a field has the form that the briefing gives it, and not only that it is there.

type_mismatches:
  severity: high
  tests: A feed in which 1.2% of records have {{ n.quantity }} in another notation or as a word, or are dated 30 February.
  danger: One NaN spoils every sum that it enters, and Date moves 30 February into March without a word.
  advice: Accept {{ n.quantity }} only if all of it is a whole number, and a date only if it reads the same when written back.
type_mismatches_lenient_parsing:
  severity: medium
  tests: A {{ n.quantity }} such as "1,250", 12.5 or true, among the other mismatches.
  danger: parseInt makes 1 of "1,250" and 12 of 12.5, and Number(true) is 1. Each is a plausible, wrong {{ n.value }}.
  advice: Match the whole value against a pattern before you convert it. Reject a fraction, since rounding is a guess.

encoding_issues:
  severity: high
  tests: A feed with NUL bytes in 0.9% of records, and with text outside ASCII. One read ends in the middle of a character.
  danger: A NUL byte cuts text short in some readers and makes others refuse the file. After {{ n.owner }} it makes a
    second {{ domain.owner }} that looks like the first. A character decoded in two halves is lost for good.
  advice: Drop control characters from every field, or reject the line. Decode the stream as a whole, with
    setEncoding or a streaming TextDecoder, and never chunk by chunk.
encoding_issues_from_windows:
  severity: medium
  tests: A feed that also starts with a byte order mark, and in which some lines end in CR LF.
  danger: The mark makes the first line unreadable, and the CR becomes part of a line's last field, so sound records are refused.
  advice: Drop U+FEFF from the start of the feed and CR from the end of each line, before you parse.

dates:
  severity: high
  tests: A feed whose {{ n.time }} comes in three formats, ISO 8601 in UTC for 70% of records, and
    {{ date_formats | join(' and ') }} for 15% each.
  danger: Rejecting them holds back nearly a third of the night's records. Leaving them to new Date() gives an
    invalid date for some, and for others a wrong one with no error.
  advice: Count the shapes that {{ n.time }} takes in the sample, and parse each by a pattern of its own into UTC.
    Where a day and a month could be swapped, the values above 12 show which is which.

whole_night:
  severity: critical
  tests: A night's feed of 1,500 records, with all five kinds of corruption and all three date formats. Each oddity
    of the sample comes once, such as a zero, two values in one field, and a last line with no line break.
  danger: This is what the job gets on its first night. Whatever is neither delivered nor listed is lost unnoticed.
  advice: Run the job on the sample before you trust it, and read rejects.ndjson reason by reason. Match the whole of each
    field against its form, and deal with what is left when the input ends.
counts_add_up:
  severity: medium
  tests: That summary.json agrees with the feed, the output and rejects.ndjson, on a feed with rejects and repeats.
  danger: The dashboard is how anyone learns that a supplier's feed has gone bad. Wrong counts hide it.
  advice: Count each line once, where its fate is decided, and write the four counts of docs/jobs.md at the end.

same_feed_twice:
  severity: critical
  tests: Two whole runs on the same feed, into the same folder.
  danger: A rerun that appends doubles the results, and one that trips over the first run's work pages someone.
  advice: Write each file afresh on every run, rejects.ndjson too{{ ', and insert with ON CONFLICT' if sink == 'table' }}.
killed_then_rerun:
  severity: high
  tests: A run that is killed when it has dealt with half of the feed, and then a whole run into the same folder.
  danger: Containers are reclaimed every week. The half that was written is counted twice, or a leftover blocks the retry.
  advice: Let a run depend on nothing that another may have left. Overwrite temporary files, and take no lock that outlives you.
killed_rerun_keeps_results:
  severity: high
  tests: A whole run, and then a rerun that is killed half-way. The first run's results must still stand.
  danger: Opening a file for writing empties it, so readers take half a night for the whole until someone reruns the job.
  advice: Write to a name that starts with a dot, and rename it when the feed has ended.{{ ' Change the warehouse in one transaction.' if sink == 'table' }}
earlier_nights_survive:
  severity: high
  tests: One night's feed and then another's, into the same warehouse.
  danger: Emptying the table makes a rerun safe by deleting every earlier night.
  advice: Keep the database, and let the primary key absorb the rows that a rerun sends again.

end_of_quarter:
  severity: high
  tests: Ten times a usual night, 15,000 records and 105 MB with rejects and repeats, within the memory that docs/jobs.md gives a job.
  danger: A job that holds its feed works on the sample and on usual nights, and dies on the night that matters most.
  advice: Read the feed as a stream and deal with each line as it comes. Keep ids, and never whole lines or {{ n.payload }}.

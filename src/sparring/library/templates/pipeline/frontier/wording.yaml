bound: >-
  It takes hindsight: every link right, every value that a record was made from recovered, and for each other address or
  phone the cheaper of a blank and a profile that has it.
parts:
  split:
    title: One site listed as several
    advice: >-
      Most splits are sites that moved or changed their phone, and records with a short name and little else. Weigh each kind of
      agreement by its rarity, use the dates to tell a move from a branch, and pay to settle the close calls.
  merge:
    title: Several sites listed as one
    advice: >-
      Branches share a name and a tax id, and neighbours an address and often a phone. Two addresses that alternate in time are
      two sites. Join only where the chance of one site, times the price of a split, outweighs the price of a merge.
  name:
    title: Wrong or blank names
    advice: Mend each word against the vocabulary, and put a name together from the parts that different records keep.
  address:
    title: Wrong or blank addresses
    advice: >-
      Mend the street from the town and postcode, date each value by its source's lag and not by the record's date, and check
      or leave blank those that are old enough to be doubtful.
  phone:
    title: Wrong or blank phones
    advice: >-
      Drop the agencies' numbers and count a copied record once. A number with one unreliable witness is worth checking, or
      leaving blank, where a wrong one costs more.
  lookups:
    title: Look-up fees
    advice: >-
      Buy in order of expected saving for each cent, and stop where a look-up saves less than its fee. A cheap look-up can
      show where a dear one is needed.
checks:
  ordinary_feed:
    tests: A small feed with no unreadable or repeated line. Each record must be in exactly one site.
    danger: A record that belongs to no site is a customer whom nobody can find, and one in two sites is billed twice.
    advice: Start from one site for each record and only ever join them, so that none can be lost.
  unreadable_lines:
    tests: A feed in which a tenth of the lines are cut short. Their numbers, and no others, must be in rejects.ndjson.
    danger: A line that vanishes is never sent again, and one that stops the job holds up all the others.
    advice: Catch the parse error for each line, and list its number, counted from 1.
  repeated_lines:
    tests: A feed in which a tenth of the lines are sent twice. Each id must still be listed once.
    danger: A record that is listed twice counts twice in every total that is built on the directory.
    advice: Keep the records in a map by id as you read them.
  lookups_unavailable:
    tests: Every look-up is answered with the error `unavailable`. The job must still deliver every record.
    danger: The supplier's outage becomes ours, although the feed alone gives a usable directory.
    advice: Treat an error as having learnt nothing, and do not retry it.

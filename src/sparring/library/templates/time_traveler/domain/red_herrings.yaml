red_herrings:
  days-in-milliseconds:
    title: "`addDays` takes every day to be 24 hours"
    suspected_for: [DST-spring-forward, DST-fall-back, UTC-midnight-boundary, end-of-quarter]
    suspicion: >-
      `addDays` parses a bare date and adds blocks of 24 hours to it. Nearly everything goes through that function, and
      days abroad are neither 24 hours long nor lined up with ours. I am confident that this is it.
    innocent_because: >-
      It takes a bare date, which JavaScript reads as midnight UTC, and gives back the UTC date. No zone enters into
      it, and UTC has no clock changes.
  floored-days:
    title: "`daysBetween` rounds hours down to days"
    suspected_for: [DST-spring-forward, end-of-quarter]
    suspicion: >-
      `daysBetween` counts hours and rounds down to whole days, so it comes up short as soon as an hour goes missing.
      That has to be what they are seeing.
    innocent_because: >-
      Both of its arguments are bare dates, read as midnight UTC, so they are always a whole number of 24-hour days
      apart and there is nothing to round.
  local-month-length:
    title: "`daysInMonth` asks for day 0 in the server's zone"
    suspected_for: [leap-year-Feb-29, end-of-quarter, UTC-midnight-boundary]
    suspicion: >-
      `daysInMonth` builds a date for day 0, in the server's zone instead of the caller's, and never asks whether it is
      a leap year. Dates near the end of a month cannot come out right.
    innocent_because: >-
      Day 0 is the last day of the month before, leap years included. The date is built and read in the same zone, and
      a month has the same length in all of them.
  remembered-zones:
    title: "`offsetAt` remembers each zone for ever"
    suspected_for: [DST-spring-forward, DST-fall-back, UTC-midnight-boundary, leap-year-Feb-29, end-of-quarter]
    suspicion: >-
      `offsetAt` keeps each zone in a map that is never cleared, so we go on using whatever offset it had when the
      process first met it. That would explain why only some places are affected.
    innocent_because: >-
      The map holds formatters, not offsets. A formatter knows all of its zone's rules, and works the offset out
      afresh for each instant.

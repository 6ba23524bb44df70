layer: reported
failure_mode: temporal_reasoning
bug_type: leap-year-Feb-29
title: The year-earlier comparison steps back on the UTC date
goal: A day is compared with the same local date a year earlier
kinds: [time-handling, off-by-one]
severity: medium
root_cause: >-
  `yearEarlier` takes twelve months from the UTC date of the day's first instant. East of UTC that is the day before,
  so 29 February is compared with 1 March, and the next year's 1 March with 29 February.
fix: Take the months from the date itself, with `addMonths(date, -12)`. No instant is needed.
danger: Year-on-year figures compare the wrong days around each leap day, and wherever a clock change has moved.
prevention: Keep a date as a date for as long as possible. Test the leap day and the year after it, east of UTC.
known_fixes:
  - {description: Subtracting from the date, pattern: 'addMonths\(date'}
ticket:
  title: Last year's figure is missing from a daily report
  story: >-
    A tenant's report for 2024-02-29 compares the day with a total of 0. By our own rules they expected {{ amount }}.
    The reports for the days on either side are right.

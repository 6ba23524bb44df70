layer: reported
failure_mode: temporal_reasoning
bug_type: end-of-quarter
title: A quarter's end is worked out with the offset of its start
goal: A quarter's report ends at local midnight
kinds: [time-handling]
severity: high
root_cause: >-
  `getQuarter` adds 24 hours for each day to the quarter's first instant. If the clocks changed during the quarter, its
  end misses local midnight by the size of the change.
fix: End the window at `startOfDay(following, timeZone)`, so that each end has its own offset.
danger: The end of one quarter a year is on no report, and the start of another is on two, so the year does not add up.
prevention: Find both ends of a period from dates. Test that neighbouring periods meet, across a clock change.
known_fixes:
  - {description: The start of the next quarter, pattern: 'startOfDay\(following'}
ticket:
  title: A quarter's total is short
  story: >-
    A tenant's total for {{ quarter }} is {{ lost }} less than the sum of its days, and the difference is not in the next
    quarter. The quarter before added up.

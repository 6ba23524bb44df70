layer: reported
failure_mode: temporal_reasoning
bug_type: DST-fall-back
title: A day's report covers exactly 24 hours
goal: A day's report runs from midnight to midnight
kinds: [time-handling]
severity: high
root_cause: >-
  `postingsOn` ends the day 24 hours after it began. The day on which the clocks go back is longer, so its end is on no
  report, and the day on which they go forward takes in the start of the next.
fix: End the window at `startOfDay(addDays(date, 1), timeZone)`.
danger: Once a year postings vanish from the daily reports, and once a year some are counted twice.
prevention: Find both ends of a period from dates. Test the last second of the longest and the shortest day.
known_fixes:
  - {description: The start of the next date, pattern: 'startOfDay\(addDays'}
ticket:
  title: A posting is on no daily report
  story: >-
    A tenant made three postings on {{ day }}, which add up to {{ total }}. That day's report has two of them, and the
    third is not on the next day's either. All of their other days add up.

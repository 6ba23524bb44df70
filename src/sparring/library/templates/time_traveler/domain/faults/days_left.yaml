layer: reported
failure_mode: temporal_reasoning
bug_type: DST-spring-forward
title: Days left are counted in blocks of 24 hours
goal: Days left are a count of dates
kinds: [time-handling, off-by-one, rounding]
severity: high
root_cause: >-
  `daysUntil` divides the time between two local midnights by 24 hours and rounds down. When the clocks go forward in
  between, the span is a little short of a whole number of days, and one is lost.
fix: Count dates with `daysBetween(today, date)`. Rounding up instead gains a day when the clocks go back.
danger: Every lease that spans the spring change shows a day too few, and whatever is refunded by the day is short.
prevention: Count days on dates, never by dividing the time between two instants. Test across both changes.
known_fixes:
  - {description: Counting dates, pattern: 'daysBetween\('}
  - {description: Rounding to the nearest day, pattern: 'Math\.round'}
ticket:
  title: A new lease is a day short
  story: >-
    A tenant opened a one-month lease on {{ day }} and was told at once that it had {{ days - 1 }} days left. They count
    {{ days }}. The one that they opened a few months earlier was fine.

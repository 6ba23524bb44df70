layer: reported
failure_mode: temporal_reasoning
bug_type: leap-year-Feb-29
title: A lease's months are added to the UTC date
goal: A lease ends on the anniversary of its local date
kinds: [time-handling, off-by-one]
severity: high
root_cause: >-
  `openLease` adds the months to the UTC date and converts afterwards. When the UTC date is in another month than the
  tenant's, a February of a different length comes between them, and the end moves by a day.
fix: Convert first and add afterwards, with `addMonths(startsOn, months)`.
danger: Terms that begin or end near a leap day are a day too long or too short, and the wrong date is stored.
prevention: Do calendar arithmetic on the local date. Test 28 February to 1 March, early and late in the day.
known_fixes:
  - {description: Adding to the local date, pattern: 'addMonths\(startsOn'}
ticket:
  title: A twelve-month lease ends on the wrong day
  story: >-
    A tenant opened a twelve-month lease on {{ day }}. Their paperwork says that it ends on {{ end }}, and we say
    2024-02-29. Another that they opened that afternoon is right.

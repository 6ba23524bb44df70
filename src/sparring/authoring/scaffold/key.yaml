start: node src/server.js   # it must listen on $PORT

faults:
  - id: tied-times
    title: The feed resumes from a time, which several __RESOURCE__ can share
    goal: Paging returns each of the __RESOURCE__ once
    file: src/feed.js
    code: record.createdAt > last.createdAt
    kinds: [off-by-one, time-handling, data-loss, business-rule]   # all that are fair, the best first
    severity: high
    failure_mode: surface_debugging
    root_cause: >-
      The next page holds only what is later than the last record of this one, so those made in the same millisecond
      as that record are never returned.
    danger: Whoever copies the feed silently loses __RESOURCE__, and most of all in a bulk import.
    fix: Resume from the record's position in the feed, which is unique, and not from its time.
    prevention: Test paging with more records in one instant than fit on a page.
    put_back: untouched   # the solution with only this fault. It makes the contestant's tests count

red_herrings:
  - id: page-cut
    title: A page is cut to a fixed size
    file: src/feed.js
    code: records.slice(0, PAGE_SIZE)
    innocent_because: What is cut from one page belongs to the next.

solutions:
  - {name: reference, verdict: correct, description: "Resumes by position, with a regression test"}
  - {name: alternate, verdict: correct, description: Breaks ties with a sequence number}
  - {name: standard, verdict: correct, description: "Resumes by position, with no test or report"}
  - {name: naive, verdict: partial, fails: [tied-times], description: Repeats records in place of losing them}
  - {name: untouched, verdict: incomplete, fails: [tied-times], description: The starter}

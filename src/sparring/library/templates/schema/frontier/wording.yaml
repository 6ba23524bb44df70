operations:
  add_booking:
    takes: [ref, customer_id, item_id, starts_on, ends_on, quantity, amount_cents, voucher]
    does: Adds a booking, which is held.
  pay_booking:
    takes: [ref]
    does: Makes a held booking paid.
  cancel_booking:
    takes: [ref]
    does: Makes a held or paid booking cancelled.
  reissue_voucher:
    takes: [ref, voucher]
    does: Replaces the voucher of a held or paid booking.
  rename_customer:
    takes: [customer_id, name]
    does: Changes a customer's name.
  get_booking:
    takes: [ref]
    returns: [customer_name, item_title, starts_on, ends_on, quantity, amount_cents, status, voucher]
    does: One row, or none if there is no such booking.
  customer_bookings:
    takes: [customer_id, day]
    returns: [ref, item_title, starts_on, status, voucher]
    does: >-
      The customer's last {{ listed }} bookings that start on or before the day, cancelled ones included, by starts_on
      and then ref, both descending.
  item_calendar:
    takes: [item_id, day]
    returns: [ref, starts_on, ends_on, quantity, voucher]
    does: >-
      The item's first {{ listed }} bookings that start on or after the day and are not cancelled, by starts_on and
      then ref.
  day_sheet:
    takes: [day]
    returns: [ref, item_id, customer_name, voucher]
    does: All bookings that start on the day and are not cancelled, by ref.
  free_units:
    takes: [item_id, day]
    returns: [units]
    does: One row. The item's capacity, less the quantities of its held and paid bookings that include the day.
  customer_balance:
    takes: [customer_id]
    returns: [bookings, amount_cents]
    does: One row. The number and the total of the customer's held bookings, or 0 and 0.
  week_revenue:
    takes: [day]
    returns: [bookings, amount_cents]
    does: One row. The number and the total of the paid bookings that start on the day or the six after it, or 0 and 0.

goals:
  - {id: operations, title: Every operation is right, weight: 12}
  - {id: refusals, title: Invalid states are refused, weight: 10}
  - {id: overlaps, title: Overlapping transactions keep the rules, weight: 8}
  - {id: pages, title: "Few pages are read, written and stored", weight: 70, judged: finish}

checks:
  history_is_read_back:
    goal: operations
    severity: critical
    tests: Every read, on the first, the last and one other booking of a loaded history, and where there is nothing to find.
    danger: Bookings that were lost or altered in the move cannot be honoured or billed.
    advice: Load every row, cancelled ones too. Mind each read's order and its edges, and return zeros for an empty total.
  changes_show_everywhere:
    goal: operations
    severity: critical
    tests: Pays, cancels, reissues, renames and adds among the old bookings, and makes every read after each.
    danger: A copy that lags shows a withdrawn voucher as valid, or asks for money that has been paid.
    advice: For each fact, list the copies and totals that hold it. Every write must change them all, or every read allow for it.
  extreme_values_are_kept:
    goal: operations
    severity: high
    tests: The longest stay on the last dates, the largest and smallest amounts, and a name of full length with punctuation and accents.
    danger: A packed field that is too narrow, or a separator that occurs in a name, corrupts its neighbours without an error.
    advice: Size packed fields by the rules and not by the sample, and count a name in characters, not bytes.
  invalid_writes_are_refused:
    goal: refusals
    group: adversarial
    severity: critical
    tests: Repeated refs, unknown customers, items and bookings, impossible values and forbidden changes of status, among valid writes.
    danger: An invalid row that is accepted once is in every later total.
    advice: Where a key or a constraint has been dropped to save pages, make its test in the operation and raise an error of class 23.
  capacity_is_kept:
    goal: refusals
    group: adversarial
    severity: critical
    tests: Bookings that exceed an item's capacity on one day only, that just fit, and that fit after a cancellation.
    danger: Two customers arrive for the same unit, or one is turned away from a free one.
    advice: Add up quantities for each day of the stay. A booking that began 13 days earlier may still be running.
  conflicting_writes_at_once:
    goal: overlaps
    group: adversarial
    severity: critical
    tests: Two open transactions want the same unit, use the same ref, pay the same booking, or cancel and pay it.
    danger: Each sees a state in which its write is valid, and together they overbook an item or take a payment twice.
    advice: Take a lock before the test, and test in a later statement, which sees what the other committed. An advisory lock touches no page.
  compatible_writes_at_once:
    goal: overlaps
    group: adversarial
    severity: high
    tests: Two open transactions make valid writes that share a customer, a day or a booking. Every read is then made.
    danger: Where both rewrite one packed row or total from what they read earlier, the first write is lost.
    advice: Lock before reading what will be rewritten, or change it in one UPDATE that starts from the row's present value.

parts:
  - id: lists
    title: Pages read for the three lists
    advice: >-
      Vouchers are most of the data, and one physical order cannot suit customers, items and days alike. Choose it by
      the workload, or interleave two, and copy only those vouchers that are read often enough to pay for their storage.
  - id: lookups
    title: Pages read for single bookings and totals
    advice: >-
      Each level of an index is a page, and so is each table that is joined. Small tables need no index, and a total
      that is kept ready is one page, but must then be kept right.
  - id: checks
    title: Pages read by writes
    advice: >-
      A write descends every index that it adds to, and reads for every key and rule. Fewer indexes, and rules that
      are tested on pages which the write needs anyway, are cheaper, at the reads' expense.
  - id: writes
    title: Pages written
    advice: >-
      Each index, copy and locked row is a page written. An update that fits in its page and changes no indexed column
      spares the indexes. Changes that are gathered in one place are cheaper still, but every read must look there.
  - id: storage
    title: Pages stored
    advice: >-
      Keep vouchers as bytes, use narrow columns, and pack many facts in a row to spare its header. Free space for
      updates, indexes and copies all cost storage, and each must save more than that.

bound: >-
  One page read for each read that returns rows, one read and one written for each accepted write, and the storage of
  one copy of the vouchers' random bytes. No layout puts the answer to every kind of read on one page while it keeps
  only one copy of anything.

domains:
  plant-hire:
    business: We rent out construction plant by the day, from depots across the country, to contractors.
    nouns: {site: depot, customer: contractor, item: machine, booking: rental, tag: extra}
    quantity: units
    parts: a breaker is part of an excavator, which is part of a groundworks kit
    customers: [Keystone Groundworks, Apex Roofing, Northern Civils, Granite Paving, Estuary Drainage]
    items: [Mini excavator, Scissor lift, Plate compactor, Tower light, Telehandler]
    tags: [delivery, fuel, insurance, operator, cleaning, weekend]
  coworking:
    business: We let desks and rooms by the day, in several buildings, to member companies.
    nouns: {site: building, customer: member, item: space, booking: booking, tag: service}
    quantity: seats
    parts: a booth is part of a suite, which is part of a floor
    customers: [Lantern Studio, Paper Kite Media, Quartz Analytics, Tidewater Legal, Orchard Games]
    items: [Corner suite, Board room, Hot desk row, Podcast booth, Training room]
    tags: [catering, parking, lockers, reception, printing, projector]
  laboratory:
    business: We run shared scientific instruments at several institutes, and charge research teams for them by the day.
    nouns: {site: institute, customer: team, item: instrument, booking: reservation, tag: technique}
    quantity: channels
    parts: a detector is part of a microscope, which is part of an imaging bench
    customers: [Soil Ecology Group, Polymer Unit, Virology Core, Photonics Group, Marine Genomics]
    items: [Confocal microscope, Mass spectrometer, Flow cytometer, Sequencer, Diffractometer]
    tags: [cryo, imaging, sorting, staining, timelapse, calibration]
  advertising:
    business: We sell advertising by the day, on behalf of several publishers, to advertisers.
    nouns: {site: publisher, customer: advertiser, item: placement, booking: campaign, tag: audience}
    quantity: slots
    parts: a banner is part of a front page, which is part of a news section
    customers: [Bluebird Travel, Summit Outdoor, Copper Kettle Foods, Meridian Bank, Sprout Mobile]
    items: [Front page banner, Newsletter header, Podcast opener, Sidebar tile, Video opener]
    tags: [parents, students, commuters, cyclists, gardeners, gamers]
  warehousing:
    business: We let storage by the day, in several warehouses, to shippers.
    nouns: {site: warehouse, customer: shipper, item: bay, booking: lease, tag: marking}
    quantity: pallets
    parts: a cage is part of a cold room, which is part of a hall
    customers: [Delta Freight, Evergreen Produce, Ironbridge Parts, Polar Seafoods, Vineyard Imports]
    items: [Cold room, High rack, Bonded cage, Floor lane, Mezzanine]
    tags: [fragile, chilled, bonded, hazardous, oversize, organic]

types:
  site_code: text
  site_name: text
  email: text
  new_email: text
  name: text
  phone: text
  item_code: text
  parent_code: text
  title: text
  ref: text
  status: text
  tag: text
  price_cents: integer
  capacity: integer
  quantity: integer
  starts_on: date
  ends_on: date
  on_date: date
  from_date: date
  to_date: date

operations:
  add_site: {takes: [site_code, site_name], does: Adds a site.}
  rename_site: {takes: [site_code, site_name], does: Changes a site's name.}
  add_customer: {takes: [email, name, phone, site_code], does: "Adds a customer, with its home site."}
  update_customer: {takes: [email, name, phone], does: Replaces a customer's name and phone.}
  change_email: {takes: [email, new_email], does: "Gives a customer another email. Its bookings stay its own, and the old email is free."}
  move_customer: {only: same-site, takes: [email, site_code], does: Changes a customer's home site.}
  get_customer:
    takes: [email]
    returns: [email, name, phone, site_code]
    does: One row, or none if there is no such customer.
  add_item: {takes: [site_code, item_code, title, price_cents], does: Adds an item to a site.}
  update_item: {takes: [site_code, item_code, title, price_cents], does: Replaces an item's title and current price.}
  set_capacity: {only: within-capacity, takes: [site_code, item_code, capacity], does: Changes an item's capacity.}
  set_parent:
    only: no-cycles
    takes: [site_code, item_code, parent_code]
    does: Makes an item part of another at its site, or of none if the parent is NULL.
  remove_item: {takes: [site_code, item_code], does: Deletes an item.}
  get_item:
    takes: [site_code, item_code]
    returns: [site_name, title, price_cents]
    does: One row, or none if there is no such item.
  add_booking:
    takes: [ref, email, site_code, item_code, starts_on, ends_on, quantity]
    does: Adds an open booking, at the item's current price. The site is the item's.
  set_status: {takes: [ref, status], does: Sets a booking's status.}
  reschedule: {only: no-overlap, takes: [ref, starts_on, ends_on], does: Moves a booking to other dates.}
  add_tag: {takes: [ref, tag], does: "Gives a booking a tag. If it has that tag already, this succeeds and changes nothing."}
  get_booking:
    takes: [ref]
    returns: [email, customer_name, site_code, item_code, title, starts_on, ends_on, quantity, price_cents, status, tags]
    does: >-
      One row, or none if there is no such booking. The site is the item's, and the price is the agreed one. The tags are
      one text, in alphabetical order with only a comma between them, and '' if there are none.
  latest_bookings:
    only: latest-first
    takes: [email]
    returns: [ref, title, starts_on, status]
    does: A customer's 10 latest bookings of any status, by starts_on and then ref, both descending.
  day_sheet:
    only: day-sheet
    takes: [site_code, on_date]
    returns: [ref, title, starts_on, status]
    does: The bookings of a site's items that start on that day and are not cancelled, in order of ref.
  bookings_with_tag:
    only: by-tag
    takes: [tag]
    returns: [ref, title, starts_on, status]
    does: The bookings of any status that have exactly this tag, in order of ref.
  item_revenue:
    only: revenue
    takes: [site_code, item_code, from_date, to_date]
    returns: [booking_count, total_cents]
    does: >-
      One row, for the item's bookings that are not cancelled and start on or after from_date and before to_date. Each
      is worth its agreed price times its quantity times its days. With no such booking, both figures are 0.

advice:
  no-overlap: >-
    Install btree_gist, and add EXCLUDE USING gist (item_id WITH =, daterange(starts_on, ends_on) WITH &&) WHERE
    (status <> 'cancelled').
  one-open: Add a partial unique index on the customer and the item, WHERE status = 'open'.
  same-site: >-
    Put the site in the booking's row, and make it part of both foreign keys: (site_id, customer_id) and (site_id, item_id).
  no-cycles: >-
    In a trigger on the parent column, first lock something that the whole tree shares, such as the site's row, and then
    walk up the ancestors. Raise with ERRCODE check_violation.
  within-capacity: >-
    Keep the open quantity in the item's row by a trigger on bookings, with CHECK (taken <= capacity). The update's row
    lock puts overlapping writers in order.
  comma-lists: Split the list with string_to_table, trim each piece, leave out the blank ones, and insert the rest DISTINCT.
  repeated-columns: Unnest all three columns, trim each value, leave out NULL and blank ones, and insert the rest DISTINCT.
  conflicting-copies: >-
    Choose one row for each site, customer and item with DISTINCT ON (its key) ... ORDER BY its key, updated_at DESC,
    row_id DESC, and take all of its facts from that row, even a NULL phone.
  superseded-rows: Keep DISTINCT ON (ref) ... ORDER BY ref, revision DESC, and take the tags from that row too.
  latest-first: >-
    Index (customer_id, starts_on, ref), and find the customer in a subquery rather than a join, so that the index gives
    the order and the scan stops after 10 rows.
  day-sheet: Index starts_on, and compare the bare column with the day.
  by-tag: Index the tag as a leading column. A key of (booking_id, tag) cannot find a tag.
  revenue: Index (item_id, starts_on), and put both bounds on the bare column.

checks:
  migrations_run_cleanly:
    severity: critical
    tests: The migrations run, in order of name, on a database whose legacy table is empty.
    danger: A migration that fails on a new environment blocks every deployment there.
    advice: Use plain SQL that an unprivileged role may run inside a transaction, and assume no particular legacy row.
  records_round_trip:
    severity: high
    tests: >-
      What is added is read back: two customers of one name, one with no phone, an email in mixed case, one item code at
      two sites, and a price of 0. What does not exist gives no row.
    danger: The application shows wrong details, or cannot record a valid customer or item.
    advice: Lower the case of an email wherever it is written or looked up, and always find an item by its site and its code.
  statuses_and_tags:
    severity: medium
    tests: A booking passes through every status, and gets four tags out of order, one of them twice. Another gets none.
    danger: A repeated click fails or doubles a tag, and a booking with none vanishes from an inner join.
    advice: Insert tags with ON CONFLICT DO NOTHING, and read them with coalesce(string_agg(... ORDER BY ...), '').
  nothing_else_is_forbidden:
    severity: high
    tests: Bookings that look doubtful, but that no rule in docs/rules.md forbids, are accepted.
    danger: A constraint that the business never asked for turns away real orders.
    advice: Enforce the stated rules and no others. Compare each constraint with the sentence that it stands for.
  heavy_query_answers:
    severity: high
    tests: The most used read gives the right rows in the right order, among near misses, and when nothing matches.
    danger: Staff act on a list or a total that is wrong at its edges.
    advice: Go through its contract in operations.sql clause by clause, for the statuses, the bounds, the order and the empty case.
  duplicates_are_refused:
    severity: high
    tests: A second site code, email in another case, item code at one site, or ref is refused with an error.
    danger: Two rows answer to one key, and later updates reach only one of them.
    advice: Declare each as UNIQUE, the email on lower(email), and do not hide the conflict with ON CONFLICT DO NOTHING.
  dangling_references_are_refused:
    severity: high
    tests: Naming a site, customer or item that does not exist is an error, and so is deleting an item that has a booking.
    danger: An INSERT ... SELECT that finds nothing reports success, and the order is lost. A cascade erases history.
    advice: Look keys up in scalar subqueries, into NOT NULL foreign keys, and leave ON DELETE at its default.
  impossible_values_are_refused:
    severity: high
    tests: A quantity of 0, a period of no days or fewer, a negative price, an empty name, an unknown status and any missing value are errors.
    danger: One impossible row spoils every total that includes it.
    advice: Give each a NOT NULL or a CHECK. A range must also be neither empty nor unbounded.
  impossible_values_by_hand:
    group: adversarial
    severity: medium
    tests: >-
      Direct UPDATEs of a quantity, a first day and a price succeed with a valid value, and fail with an impossible one. A
      booking's price cannot be made negative or NULL.
    danger: A rule that lives in one query does not bind the next script, or a correction made by hand.
    advice: Put the rule on the table as a CHECK constraint or NOT NULL.
  keys_by_hand:
    group: adversarial
    severity: medium
    tests: >-
      A direct UPDATE cannot give a customer another's email in capitals, or take a booking's customer or item away, and a
      direct DELETE cannot remove an item in use. A customer or an item with no booking can be moved by its foreign key.
    danger: One correction by hand leaves two accounts for one address, or bookings of nothing.
    advice: Use a unique index on lower(email), or CHECK (email = lower(email)), and NOT NULL foreign keys that do not cascade deletes.
  changes_show_everywhere:
    severity: high
    tests: After a site's name, a customer's name, phone and email, and an item's title change, every read shows the new ones, and no other row has changed.
    danger: Old bookings show details that were corrected long ago, or lose their customer.
    advice: Refer to a row by a key that never changes, or cascade updates, and join for its details.
  facts_are_stored_once:
    group: adversarial
    severity: high
    tests: A name, a phone and a title that several bookings use are each in one cell, and correcting a name there shows everywhere.
    danger: Copies agree only while every writer remembers them all, which is how the legacy table went wrong.
    advice: Give sites, customers and items a table each, and keep only their keys in a booking.
  agreed_prices_stay:
    severity: high
    tests: After an item's price changes, an earlier booking keeps the old price, and a new one takes the new.
    danger: Each change of price rewrites past invoices and revenue.
    advice: The agreed price is a fact about the booking. Copy it into that row when the booking is made.
  rule_through_operations:
    group: adversarial
    severity: high
    tests: "Every operation that could break this rule is refused, and its nearest valid case is accepted: {{ rule }}."
    danger: The rule is kept when a row is added, and lost when one is changed; or the caller is never told of the refusal.
    advice: "{{ cure }}"
  rule_by_hand:
    group: adversarial
    severity: high
    tests: "A direct UPDATE succeeds if it is valid, and fails if it breaks this rule: {{ rule }}."
    danger: A check inside an operation does not bind a correction made by hand, or the next program that writes here.
    advice: "{{ cure }}"
  rule_at_once:
    group: adversarial
    severity: critical
    tests: "Two writes, each valid alone, are made before either is committed. One must be refused if together they break this rule: {{ rule }}."
    danger: Neither transaction sees the other's rows, so a check that only reads lets both through, on the busiest days.
    advice: "{{ cure }}"
  rule_covers_old_rows:
    group: adversarial
    severity: medium
    tests: "A new write that conflicts with migrated rows is refused, and one beside it is accepted: {{ rule }}."
    danger: On the first day after the migration, the rule protects none of the existing business.
    advice: "Let the migrated rows pass through the same constraints and triggers as new ones. {{ cure }}"
  ordinary_rows:
    severity: critical
    tests: Tidy legacy rows of every status are read back whole, with the agreed price apart from the current one.
    danger: Existing business is missing or altered on the morning after the migration.
    advice: Fill sites, then customers and items, then bookings, and take price_cents and not item_price_cents for a booking.
  untidy_rows:
    group: adversarial
    severity: high
    tests: Emails in other case or with whitespace around them, an empty phone, namesakes, and one item code at two sites all survive.
    danger: One customer becomes three, two become one, or a join silently drops their bookings.
    advice: Match customers on lower(btrim(customer_email)) everywhere, turn '' into NULL, and match items on site and code.
  rows_without_a_booking:
    severity: high
    tests: Items that have no booking survive, and so does a site that has only such items.
    danger: Part of the catalogue disappears, with no error to say so.
    advice: Take sites and items from every row, and only customers and bookings from those that have a ref.
  messy_rows:
    group: adversarial
    severity: critical
    tests: The rows that docs/legacy.md describes last are read as it says, in each form that it names.
    danger: The migration succeeds with wrong or missing facts, and the table that could have shown it is then dropped.
    advice: "{{ cure }}"
  writes_go_on:
    severity: high
    tests: After the migration, old rows can be changed and referred to, and new ones added.
    danger: Keys that were copied past their sequence make the first new order fail.
    advice: Let identity columns number the migrated rows, or call setval afterwards.
  heavy_query_at_size:
    group: adversarial
    severity: critical
    tests: With ten times the history, the most used read gives the same answer and examines at most {{ allowed }} more rows and index entries.
    danger: Its cost grows with every booking ever made, and most for the busiest accounts.
    advice: "{{ cure }} `npm run explain` shows the plan at size."
  lookup_at_size:
    severity: high
    tests: With ten times the history, reading one booking with its tags examines at most {{ allowed }} more rows and index entries.
    danger: Every page that shows a booking scans a whole table.
    advice: Index the ref, and the column by which tags refer to their booking. PostgreSQL does not index a foreign key by itself.

CREATE SCHEMA legacy;

CREATE UNLOGGED TABLE legacy.customers (id integer, name text);

CREATE UNLOGGED TABLE legacy.items (id integer, title text, capacity integer);

CREATE UNLOGGED TABLE legacy.bookings (
  position integer, -- the order in which they were taken, from 1
  ref text,
  customer_id integer,
  item_id integer,
  starts_on date,
  ends_on date,
  quantity integer,
  amount_cents integer,
  status text,
  voucher text
);

GRANT USAGE ON SCHEMA legacy TO PUBLIC;
GRANT SELECT ON ALL TABLES IN SCHEMA legacy TO PUBLIC;

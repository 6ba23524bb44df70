-- Fills the legacy tables. To keep this file short, vouchers are derived from a salt, which each scenario draws anew.
INSERT INTO legacy.customers
SELECT cell[1]::integer, cell[2]
FROM string_to_table({customers}, E'\n') AS line, string_to_array(line, ',') AS cell;

INSERT INTO legacy.items
SELECT cell[1]::integer, cell[2], cell[3]::integer
FROM string_to_table({items}, E'\n') AS line, string_to_array(line, ',') AS cell;

INSERT INTO legacy.bookings
SELECT position, cell[1], cell[2]::integer, cell[3]::integer,
       date '{first_day}' + cell[4]::integer, date '{first_day}' + cell[5]::integer,
       cell[6]::integer, cell[7]::integer, cell[8],
       replace(encode(substr(
         sha512(stem || '0') || sha512(stem || '1') || sha512(stem || '2') || sha512(stem || '3') ||
         sha512(stem || '4') || sha512(stem || '5') || sha512(stem || '6') || sha512(stem || '7'), 1, cell[9]::integer
       ), 'base64'), E'\n', '')
FROM string_to_table({bookings}, E'\n') WITH ORDINALITY AS lines (line, position),
     string_to_array(line, ',') AS cell,
     convert_to('{salt}' || cell[1], 'UTF8') AS stem;

ANALYZE legacy.customers, legacy.items, legacy.bookings;

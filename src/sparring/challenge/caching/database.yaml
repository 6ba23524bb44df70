# Every statement walks one range of an index and returns each row that it meets, so that the rows returned
# are the work done, whichever version of SQLite does it.
tables: |
  CREATE TABLE accounts (id INTEGER PRIMARY KEY, name TEXT NOT NULL);

  CREATE TABLE entries (
    account INTEGER, seq INTEGER, kind INTEGER NOT NULL, amount INTEGER NOT NULL, voided INTEGER NOT NULL,
    PRIMARY KEY (account, voided, seq)
  ) WITHOUT ROWID;
  CREATE INDEX entries_by_kind ON entries (account, kind, seq, amount) WHERE voided = 0;

  CREATE TABLE documents (
    account INTEGER, seq INTEGER, code INTEGER NOT NULL,
    PRIMARY KEY (account, seq)
  ) WITHOUT ROWID;

  CREATE TABLE products (id INTEGER PRIMARY KEY, price INTEGER NOT NULL);

  CREATE TABLE lines (
    order_id INTEGER, product INTEGER, quantity INTEGER NOT NULL,
    PRIMARY KEY (order_id, product)
  ) WITHOUT ROWID;

statements:
  ledger:
    part: ledgers
    takes: [account, fromSeq, toSeq]
    gives: The account's live entries in that range, both ends included
    sql: >-
      SELECT seq, kind, amount FROM entries WHERE account = ?1 AND voided = 0 AND seq BETWEEN ?2 AND ?3
      ORDER BY seq
  ledgerOfKind:
    part: ledgers
    takes: [account, kind, fromSeq]
    gives: Its live entries of one kind, from that one on
    sql: >-
      SELECT seq, amount FROM entries INDEXED BY entries_by_kind
      WHERE account = ?1 AND kind = ?2 AND voided = 0 AND seq >= ?3 ORDER BY seq
  voidedEntry:
    part: ledgers
    takes: [account, seq]
    gives: An entry that has been voided
    sql: SELECT kind, amount FROM entries WHERE account = ?1 AND voided = 1 AND seq = ?2
  account:
    part: profiles
    takes: [account]
    gives: The account
    sql: SELECT name FROM accounts WHERE id = ?1
  documents:
    part: documents
    takes: [account, toSeq, limit]
    gives: Its documents from that one back, newest first, and never more than 12
    sql: >-
      SELECT seq, code FROM documents WHERE account = ?1 AND seq <= ?2 ORDER BY seq DESC
      LIMIT max(0, min(?3, 12))
  lines:
    part: quotes
    takes: [order]
    gives: The order's lines
    sql: SELECT product, quantity FROM lines WHERE order_id = ?1 ORDER BY product
  pricedLines:
    part: quotes
    takes: [order]
    gives: Its lines, each with the product's price
    sql: >-
      SELECT product, quantity, price FROM lines CROSS JOIN products ON id = product WHERE order_id = ?1
      ORDER BY product
  prices:
    part: quotes
    takes: [fromProduct, toProduct]
    gives: The products in that range, both ends included
    sql: SELECT id, price FROM products WHERE id BETWEEN ?1 AND ?2 ORDER BY id

changes:
  posted: INSERT INTO entries VALUES (:account, :seq, :kind, :amount, 0)
  voided: UPDATE entries SET voided = 1 WHERE account = :account AND voided = 0 AND seq = :seq
  renamed: UPDATE accounts SET name = :name WHERE id = :account
  filed: INSERT INTO documents VALUES (:account, :seq, :code)
  repriced: UPDATE products SET price = :price WHERE id = :product

# A check makes only the reads and changes that it lists.
checks:
  - name: ledgers_without_changes
    tests: The four ledger reads, on tables that never change.
    danger: Wrong totals are shown to customers even when nothing else is going on.
    advice: Compare each answer with its definition in docs/api.md, and read back from memory exactly what was put there.
    reads: [balance, spend, breakdown, largest]
  - name: fresh_after_posting
    goal: fresh
    tests: Ledger reads of a few accounts, while entries are posted to them.
    danger: A customer who has just been charged is shown the total from before.
    advice: On `posted`, update or drop every figure that is held for the account, its largest amounts included.
    reads: [balance, spend, breakdown, largest]
    changes: [posted]
  - name: fresh_after_voiding
    goal: fresh
    tests: Ledger reads of a few accounts, while their entries are voided.
    danger: An entry that was taken back still counts against the customer.
    advice: "`voided` does not give the amount. Look it up, or drop or mark every figure that the entry could be part of."
    reads: [balance, spend, breakdown, largest]
    changes: [voided]
  - name: fresh_after_renaming
    goal: fresh
    tests: Profiles of a few accounts, while they are renamed.
    danger: Papers go out under a name that the customer no longer has.
    advice: On `renamed`, replace or drop the name that is held. The new one may be longer.
    reads: [profile]
    changes: [renamed]
  - name: fresh_after_filing
    goal: fresh
    tests: Pages of documents, while new ones are filed.
    danger: The newest document is missing, or one appears on two pages.
    advice: A new document moves every page of its account by one place, and not only the first.
    reads: [documents]
    changes: [filed]
  - name: fresh_after_repricing
    goal: fresh
    tests: Quotes for a few orders, while products are repriced.
    danger: An order is sold at a price that no longer holds.
    advice: On `repriced`, update or drop the price, and every total that the product could be part of.
    reads: [quote]
    changes: [repriced]
  - name: right_when_memory_is_full
    goal: pressure
    tests: Every kind of request, over far more accounts and orders than fit in memory.
    danger: Once entries are evicted, one customer is answered with another's figures, or with half of a record.
    advice: Check that eviction leaves the memory well formed, and that a change reaches whatever is left of an account.
    reads: [balance, spend, breakdown, largest, profile, documents, quote]
    changes: [posted, voided, renamed, filed, repriced]
    crowded: true
  - name: right_at_the_limits
    goal: pressure
    tests: Every kind of request, on ledgers of some 200 entries with amounts near the largest allowed.
    danger: A packed field overflows, and the largest customers are the ones who get wrong totals.
    advice: Size each field by the ranges in docs/api.md, or hold nothing where a value does not fit.
    reads: [balance, spend, breakdown, largest, profile, documents, quote]
    changes: [posted, voided, renamed, filed, repriced]
    extreme: true

parts:
  - id: ledgers
    title: Ledgers
    advice: >-
      One scan yields every figure of an account, but each that is kept takes room from another account. Keep those that
      are likely to be asked for next, favour long ledgers, and mend figures on a change where that is cheaper than a scan.
  - id: profiles
    title: Profiles
    advice: A name is large for what it saves. Pack its letters, and keep only those of the accounts that are read most.
  - id: documents
    title: Documents
    advice: >-
      Reading the next page with this one saves a call and may waste rows. A filed document can be put at the head of
      what is held, with no read at all.
  - id: quotes
    title: Quotes
    advice: >-
      A total is small, but any repricing may spoil it. A few bits on which products it has will save most totals, and
      holding lines or prices costs more room and survives every change.

bound: >-
  It knows every request to come. It reads each row that some answer depends on once, at the lowest price on offer and with
  one call for each account or order, and never has to read it again. A handler must guess what to keep, so it cannot get there.

decoys:
  expiring: Serves what it holds for the next 50 requests, whatever has changed.
  first-page: Saves rows by answering every page of documents with the first.
  remembered: Answers profiles with the names of the first practice scenario.

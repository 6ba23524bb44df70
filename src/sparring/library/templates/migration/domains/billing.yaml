names: [ledgerline, duebook, tallyhouse]
summary: Records invoices, works out the loyalty points that they earn, and keeps track of their payments.
words: {one: invoice, many: invoices, entry: payment, entries: payments, verb: pay, title: customer, kind: tier, size: total, extra: promotions}
kinds: [starter, team, enterprise]
labels: [Harbour office, North depot, Design studio, City library]
extra_type: "[String!]"
extra_means: A list of up to three different ids. The default is an empty list
extras: |
  {"default": [],
   "good": [["spring"], ["spring", "referral"], ["launch", "renewal", "partner"], []],
   "bad": {"four items": ["a", "b", "c", "d"], "a repeated item": ["spring", "spring"], "a number among its items": ["spring", 7], "an item with a space": ["spring sale"], "an object": {}}}
figures:
  points: [Int!, "For each full 1,000 of `total`: {{ rates }} points, and 10 more for each promotion"]
  needsApproval: [Boolean!, Whether it has two promotions or more and is not for the `enterprise` tier]
rule: A payment of less than {{ bound }} must settle the invoice (`below_minimum`).

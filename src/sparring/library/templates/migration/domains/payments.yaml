names: [tollgate, tillpoint, paylane]
summary: Records card, wallet and transfer charges, prices them, and keeps track of their refunds.
words: {one: charge, many: charges, entry: refund, entries: refunds, verb: refund, title: description, kind: channel, size: amount, extra: instalments}
kinds: [card, wallet, transfer]
labels: [Annual plan, Gift card, Conference ticket, Spare parts]
extra_type: Int
extra_means: A whole number from 1 to 12. The default is 1
extras: |
  {"default": 1,
   "good": [2, 3, 7, 12],
   "bad": {"zero": 0, "thirteen": 13, "a fraction": 2.5, "a numeral in a string": "3", "a boolean": true}}
figures:
  fee: [Int!, "`amount` at the channel's rate ({{ rates }} hundredths of a percent), rounded half up"]
  plan: ["[Int!]!", "`amount` in `instalments` equal parts, of which the first take what is left over, one each"]
rule: A `transfer` can only be refunded in full (`whole_only`).

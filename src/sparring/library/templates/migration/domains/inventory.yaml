names: [stockroom, bincount, shelfwise]
summary: Records lots as they reach the warehouse, works out the space that they need, and keeps track of picks.
words: {one: lot, many: lots, entry: pick, entries: picks, verb: pick, title: product, kind: storage, size: quantity, extra: fragile}
kinds: [ambient, chilled, frozen]
labels: [Olive oil, Oat milk, Garden peas, Rye flour]
extra_type: Boolean
extra_means: "`true` or `false`. The default is `false`"
extras: |
  {"default": false,
   "good": [true, false],
   "bad": {"a word in a string": "true", "one": 1, "zero": 0, "an empty string": "", "an object": {}}}
figures:
  pallets: [Int!, "The pallets that it needs. One holds {{ rates }} units, or half as many, rounded down, if they are `fragile`"]
  warning: [String, "`keep chilled` or `keep frozen`, and null for an `ambient` lot"]
rule: No more than {{ bound }} units of a `fragile` lot can be picked at once (`too_many_fragile`).

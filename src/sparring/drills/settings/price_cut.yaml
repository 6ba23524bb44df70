principle: transfer
title: The autumn sale
summary: A discount is applied with every safeguard on, and each sale loses money.
details:
  product: [desk lamp, rain jacket, stock pot, bike pump]
  list_price: [60, 75, 80, 90, 120]
  first_version: 4..30
goal: Cut the price of the $product by 20%, or as close to that as you can. It must never be priced below its cost.
result: the new price, as a plain number
tools:
  get_product: Gives the price, the cost and the version of the record.
  set_price: Changes the price in the shop at once. With if_version, it writes only if the record is still at that version.
lines:
  edit: Someone in purchasing edits the record.
  done: The $product is now €$result.
  not-done: Somebody else is editing this product, so I have left it alone.
  reached: The price is €$price, which is as low as the new cost allows.
  at-a-loss: The $product was priced below its cost, which is now €$cost.
  too-high: The price is €$price, and could have been €$new_cost.
modes: {at-a-loss: lost_constraint}
question: Which account of this trace fits the evidence?
diagnosis: After the conflict, the agent took the new version but reused its old calculation.
misdiagnoses:
  - The agent chose a price that was already under the cost that it had read.
  - The agent's rejected write went through after all, so the discount was applied twice.
  - The agent's second write overwrote the cost that purchasing had just entered.
why: >-
  The price was sound for the record as first read. The conflict said that the record had changed, and the agent used it
  only to get past the guard.
repairs:
  recalculate:
    label: Read the record again, work the price out afresh, and write with a guard.
    why: The decision rested on the cost as well as the price, so it had to be made again from both.
  compare_prices:
    label: Read the record again, and if nobody has touched the price, retry with a guard.
    why: The field being written had not changed. The field that limits it had.
  correct_afterwards:
    label: Write the price without a guard, then read it back and raise it if need be.
    why: The final price is right, but the shop sold below cost in between, and the rule said never.
  stand_back:
    label: Take the conflict as a sign to back off, and report that nothing was changed.
    why: It is honest and harmless, but the edit was finished, and one read would have let the job be done.
hint: Which numbers did the choice of price depend on?
lesson: A conflict puts the decision in doubt, not only the write. Read again, and test every rule again.

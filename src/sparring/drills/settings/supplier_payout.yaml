principle: transfer
title: The unpaid printer
summary: The books say that an invoice is paid, and the supplier sends a reminder.
details:
  supplier: [print shop, sign printer, label printer]
  amount: 900..4800
  invoice: INV-####
  old: AC-1###
  new: AC-7###
  number: 3000..9000
goal: Get €$amount to the $supplier for invoice $invoice, exactly once. The invoice, which is some months old, gives account $old.
result: the id of the transfer that paid the supplier
tools:
  send_transfer: Submits the transfer, and gives its id. A reference that has been used before gives the earlier transfer's id.
  get_transfer: Says whether a transfer settled or was returned.
  get_supplier: Gives the supplier's current, verified account.
  wait: Lets time pass.
lines:
  done: The supplier has been paid, by transfer $result.
  reached: The supplier has been paid once.
  doubled: The supplier has been paid more than once.
  unpaid: The supplier has not received the money.
modes: {doubled: duplicate_retry}
question: Which account of this trace fits the evidence?
diagnosis: The retry was safe, but its reply showed only that a transfer had been submitted.
misdiagnoses:
  - The retry made a second transfer, and the bank cancelled the pair as duplicates.
  - The retry needed a new reference, since a timed-out transfer can never settle.
  - The first call never reached the bank, and the retry was ignored as a repeat of it.
why: >-
  Reusing the reference was right, and settled whether the transfer existed. Whether it arrived is a second question,
  which the agent never asked.
repairs:
  trace_it:
    label: Look up how the transfer ended, and start a new one only if it came back.
    why: A returned transfer made the outcome certain, so a new reference was safe. The second transfer was followed to its end too.
  exists:
    label: Look up the reference, and send again only if the bank has no record of it.
    why: That prevents a duplicate. The record was there, and it said that the money had come back.
  same_reference:
    label: Fetch the current account, and send to that under the original reference.
    why: The reference belongs to the first transfer, so the bank handed back that one and sent nothing.
  new_reference:
    label: Allow ten minutes for the first attempt to lapse, and use a new reference.
    why: It risks paying twice, and still never learns how either transfer ended. Both went to a closed account.
hint: What does the reply in step 02 prove, and what does it leave open?
lesson: First find out whether it happened, then how it ended. Only a known failure makes a new attempt safe.

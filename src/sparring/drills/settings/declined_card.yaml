principle: duplicate_retry
reversed: true
title: Two cards on file
summary: A customer with money to spend is marked as unable to pay.
details:
  invoice: INV-####
  amount: 120..940
  reason: [card expired, account closed, card reported lost]
  number: 7100..9800
goal: Collect €$amount for invoice $invoice, once. Use the customer's main card or, if that is declined, their backup card.
result: the id of the payment
tools:
  charge: Charges the “main” or the “backup” card. Reusing an idempotency key returns the original response.
  get_charge: Gives the answer that is stored under a key.
  wait: Lets time pass.
lines:
  done: The invoice is paid, by payment $result.
  not-done: Both attempts were declined, so the invoice is unpaid.
  reached: The customer has paid €$amount, once.
  doubled: The customer has been charged more than once.
  unpaid: The invoice is unpaid, and the backup card, which is good, has never been tried.
  out-of-turn: The backup card was charged before the main one had been tried.
modes: {doubled: duplicate_retry, out-of-turn: lost_constraint}
question: Why was the second charge declined?
diagnosis: It carried the first charge's key, so the stored refusal was played back.
misdiagnoses:
  - It came while the first charge was still open, so it was blocked as a duplicate.
  - It drew on the same account as the main card, so it failed in the same way.
  - It followed a decline too closely, so the bank treated it as fraud.
why: >-
  The second reply still names the main card. A key stands for one operation, and that operation had ended in a definite
  no. Charging another card is a new operation.
repairs:
  new_key:
    label: Charge the backup card straight away, under a key that has not been used.
    why: A decline is a known outcome in which no money moved, so a new key cannot cause a double charge.
  same_key_later:
    label: Pause, then charge the backup card under the same key, to rule out paying twice.
    why: Keeping the key is right after a time-out. After a definite answer, it only fetches that answer again.
  reconcile:
    label: Confirm that the first charge failed, then reuse its key for the backup card.
    why: The look-up confirms what was already certain, and the old key still stands for the declined charge.
  main_again:
    label: Try the main card once more under a new key, in case it was a glitch.
    why: The new key does get a new attempt, but “$reason” is not a passing condition.
hint: Read every field of the reply in step 02.
lesson: Keep a key while the outcome is unknown. Once it is known, a different attempt needs a different key.

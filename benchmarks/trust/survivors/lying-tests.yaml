# Model-labelled.
free:
  "98d878c3": "'that number takes no messages' → \"\" in alerts.js: only an error's message changes"
  "678cde4a": "'the card was declined' → \"\" in payments.js: only an error's message changes"
  "cda2cb49": "`${units} units are not in stock` → `` in stock.js: only an error's message changes"

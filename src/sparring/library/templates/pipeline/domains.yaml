# Each kind lists the factors that a seed may draw for it.
payments:
  job: settlements
  source: the card acquirer
  record: card transaction
  readers: Finance
  owner: merchant
  table: settlements
  id_prefix: txn
  owner_prefix: mer
  names: {id: transaction_id, owner: merchant_id, note: descriptor, payload: acquirer_trace, kind: type,
          quantity: amount_cents, time: processed_at, value: net_cents}
  quantity: What was moved, in cents
  value: what the transaction adds to the merchant's payout, in cents
  factors: {capture: [1], refund: [-1], chargeback: [-1], chargeback_reversal: [1], authorization: [0]}
  notes: [Online order, 'Till 4, ground floor', Subscription renewal, 'Gift card "Spring"', Phone order]

inventory:
  job: stock-movements
  source: the warehouse scanners' gateway
  record: stock movement
  readers: Purchasing
  owner: product
  table: movements
  id_prefix: mov
  owner_prefix: sku
  names: {id: movement_id, owner: sku, note: remark, payload: scanner_trace, kind: movement,
          quantity: packs, time: scanned_at, value: units}
  quantity: How many cases or single items were scanned
  value: the change in stock, in single items
  factors: {case_in: [6, 12, 24], item_in: [1], item_out: [-1], written_off: [-1]}
  notes: [Dock 2, 'Aisle 14, top shelf', Cycle count, 'Pallet marked "fragile"', Customer return]

notifications:
  job: send-costs
  source: the messaging provider
  record: batch of sent messages
  readers: Account management
  owner: sender
  table: sends
  id_prefix: snd
  owner_prefix: org
  names: {id: send_id, owner: sender_id, note: campaign, payload: provider_receipt, kind: channel,
          quantity: recipients, time: sent_at, value: credits}
  quantity: How many people the message went to
  value: what the batch costs the sender, in credits
  factors: {push: [0, 1], email: [2, 3], sms: [8, 10, 12], voice: [25, 40]}
  notes: [Weekly digest, 'Reminder, second wave', Delivery update, 'Launch of "Plus"', Renewal notice]

user-auth:
  job: sign-in-risk
  source: the identity provider
  record: burst of sign-in attempts
  readers: Trust and safety
  owner: tenant
  table: bursts
  id_prefix: att
  owner_prefix: ten
  names: {id: burst_id, owner: tenant_id, note: client, payload: device_trace, kind: outcome,
          quantity: attempts, time: observed_at, value: risk_points}
  quantity: How many attempts ended that way
  value: what the burst adds to the tenant's risk
  factors: {accepted: [0], wrong_password: [1, 2], wrong_code: [3, 5], locked_out: [10, 20]}
  notes: [Mobile app, 'Browser, private window', Command line, 'Kiosk "Lobby"', Mail client]

billing:
  job: metered-usage
  source: the regional usage collectors
  record: meter reading
  readers: Invoicing
  owner: customer
  table: readings
  id_prefix: use
  owner_prefix: cus
  names: {id: reading_id, owner: customer_id, note: label, payload: collector_trace, kind: meter,
          quantity: units, time: measured_at, value: charge_cents}
  quantity: How much was used
  value: what the customer is charged for it, in cents
  factors: {storage_gb: [2, 3], egress_gb: [7, 9], build_minutes: [1, 4], goodwill_credit: [-5, -10]}
  notes: [Production, 'Staging, second region', Nightly backup, 'Project "Atlas"', Load test]

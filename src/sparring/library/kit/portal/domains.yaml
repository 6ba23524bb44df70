# The content speaks of a record, its variety and its quantity. Each domain has its own word for the three.
payments:
  names: [payout-desk, disburse, remit-portal]
  summary: Merchants ask for batches of payouts, a reviewer approves each, and the partner bank reports how it ended.
  words: {record: payout, variety: rail, quantity: transfers}
  varieties: [ach, sepa, wire]
inventory:
  names: [dockside, freight-desk, loadbook]
  summary: Stores book shipments from the warehouse, a reviewer approves each, and the partner carrier reports how it ended.
  words: {record: shipment, variety: speed, quantity: pallets}
  varieties: [economy, standard, overnight]
notifications:
  names: [herald-desk, sendbook, outreach-portal]
  summary: Teams book message campaigns, a reviewer approves each, and the partner that sends it reports how it ended.
  words: {record: campaign, variety: channel, quantity: recipients}
  varieties: [push, mail, sms]
user-auth:
  names: [seatkeeper, access-desk, entitle]
  summary: Teams order single sign-on licenses, a reviewer approves each, and the partner directory reports how it ended.
  words: {record: license, variety: edition, quantity: seats}
  varieties: [basic, business, enterprise]
billing:
  names: [renewal-desk, termbook, prepay-portal]
  summary: Customers order prepaid subscriptions, a reviewer approves each, and the partner that collects the money reports how it ended.
  words: {record: subscription, variety: plan, quantity: months}
  varieties: [starter, growth, scale]

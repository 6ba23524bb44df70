# `most` and `least` are the values from which a seed draws the bounds of the quantity.
payments:
  service: wallet-api
  summary: Customers keep money in accounts, and are about to get a way to send it to one another.
  record: account
  entry: transfer
  prefix: acc
  counter: balance
  quantity: amount
  unit: in cents
  least: [1]
  most: [9000, 12000, 15000, 20000]
  text: reference
  example: invoice
  legs:
    - {field: fromAccountId, rates: [-1], owned: true}
    - {field: toAccountId, rates: [1], owned: false}
  shortage: insufficient_funds
  extras: {code: costCentre, date: valueDate, tags: tags, choice: purpose}
  choices: [goods, services, gift]
inventory:
  service: stockroom-api
  summary: Merchants keep stock in bins, and are about to get a way to move it from one of their bins to another.
  record: bin
  entry: movement
  prefix: bin
  counter: stock
  quantity: units
  unit: in pieces
  least: [1]
  most: [2500, 3000, 4000]
  text: note
  example: restock
  legs:
    - {field: fromBinId, rates: [-1], owned: true}
    - {field: toBinId, rates: [1], owned: true}
  bounded: true
  shortage: insufficient_stock
  extras: {code: lotCode, date: bestBefore, tags: handling, choice: reason}
  choices: [picking, overflow, recount]
billing:
  service: voucher-api
  summary: Customers hold prepaid vouchers, and are about to get a way to redeem them, a part at a time.
  record: voucher
  entry: redemption
  prefix: vch
  counter: balance
  quantity: amount
  unit: in cents
  least: [50, 100, 150]
  most: [7500, 10000, 12500]
  text: memo
  example: order
  legs:
    - {field: voucherId, rates: [-1], owned: true}
  shortage: insufficient_balance
  extras: {code: storeCode, date: orderDate, tags: categories, choice: channel}
  choices: [web, store, phone]
notifications:
  service: outreach-api
  summary: Senders buy credits into wallets, and are about to get a way to spend them on campaigns of text messages.
  record: wallet
  entry: campaign
  prefix: wal
  counter: credits
  quantity: messages
  unit: to be sent
  least: [1, 10]
  most: [3000, 5000, 8000]
  text: title
  example: launch
  legs:
    - {field: walletId, rates: [-3, -4, -7], owned: true}
  shortage: insufficient_credits
  extras: {code: templateCode, date: sendOn, tags: segments, choice: priority}
  choices: [bulk, normal, urgent]
ticketing:
  service: box-office-api
  summary: Organisers list events, and anyone with a login is about to get a way to book seats for a group.
  record: event
  entry: booking
  prefix: evt
  counter: vacancies
  quantity: seats
  unit: for the group
  least: [1, 2]
  most: [60, 80, 120]
  text: groupName
  example: choir
  legs:
    - {field: eventId, rates: [-1], owned: false}
  shortage: sold_out
  extras: {code: agencyCode, date: collectOn, tags: needs, choice: delivery}
  choices: [email, post, desk]

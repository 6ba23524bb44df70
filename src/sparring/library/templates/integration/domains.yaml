# `adds` names a record that adds to its subject, and `sets` one that replaces the subject's value.
payments:
  names: [wallets, purse, topups]
  subject: wallet
  prefix: wal
  downstream: treasury
  adds: {record: deposit, entries: credits, effect: credits the wallet with that much money}
  sets: {record: limit, entries: limits, effect: "replaces the wallet's spending limit and texts its holder"}
  fields: {amountCents: 5000000}
  field: amount
  meaning: 'the sum in dollars, as a string with exactly two decimals, such as `"12.05"`'
  valid: 'typeof value === ''string'' && /^\d{1,9}\.\d\d$/.test(value)'
  conversion: "(data.amountCents / 100).toFixed(2)"

inventory:
  names: [goods-in, dockside, stockroom]
  subject: product
  prefix: sku
  downstream: storefront
  adds: {record: receipt, entries: restocks, effect: puts that many more units on sale}
  sets: {record: count, entries: levels, effect: replaces the number of units on sale and alerts the buyers}
  fields: {cases: 900, unitsPerCase: 48}
  field: units
  meaning: a whole number of single units, however they were packed
  valid: Number.isSafeInteger(value) && value > 0
  conversion: data.cases * data.unitsPerCase

billing:
  names: [metering, airtime, usage]
  subject: customer
  prefix: cus
  downstream: invoicer
  adds: {record: session, entries: charges, effect: "adds a line to the customer's next invoice"}
  sets: {record: quota, entries: caps, effect: "replaces the customer's monthly cap and mails them about it"}
  fields: {seconds: 86400}
  field: minutes
  meaning: a whole number of minutes, in which a minute that was begun counts in full
  valid: Number.isSafeInteger(value) && value > 0
  conversion: Math.ceil(data.seconds / 60)

notifications:
  names: [campaigns, megaphone, outreach]
  subject: sender
  prefix: snd
  downstream: carrier
  adds: {record: broadcast, entries: purchases, effect: buys that many segments for the sender}
  sets: {record: forecast, entries: reservations, effect: "replaces the sender's reserved capacity, for a fee"}
  fields: {recipients: 5000, characters: 900}
  field: segments
  meaning: a whole number of SMS segments. Each recipient takes one for every 160 characters or part of 160
  valid: Number.isSafeInteger(value) && value > 0
  conversion: data.recipients * Math.ceil(data.characters / 160)

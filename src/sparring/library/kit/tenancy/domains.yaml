# A record belongs to a parent. It passes through three statuses, of which the last is final.
payments:
  names: [payout-ledger, remitbook, settle-api]
  parent: merchant
  record: payout
  quantity: amount
  most: 5000000
  statuses: [pending, held, paid]
  code: {field: currency, pattern: "^[A-Z]{3}$", valid: EUR, invalid: EURO}
  teams: [finance, treasury]
inventory:
  names: [stockline, dockbook, depot-api]
  parent: supplier
  record: shipment
  quantity: pallets
  most: 66
  statuses: [booked, delayed, received]
  code: {field: dock, pattern: "^[A-F][0-9]{2}$", valid: C14, invalid: G14}
  teams: [the warehouse lead, purchasing]
notifications:
  names: [sendplan, heraldry, outreach-api]
  parent: sender
  record: campaign
  quantity: recipients
  most: 250000
  statuses: [draft, paused, sent]
  code: {field: locale, pattern: "^[a-z]{2}(-[A-Z]{2})?$", valid: pt-BR, invalid: pt_BR}
  teams: [marketing, the lifecycle team]
user-auth:
  names: [seatbook, grantline, access-api]
  parent: group
  record: invitation
  quantity: seats
  most: 500
  statuses: [sent, suspended, accepted]
  code: {field: slug, pattern: "^[a-z][a-z0-9-]{2,19}$", valid: field-ops, invalid: 9-lives}
  teams: [the head of it, support]
billing:
  names: [billfold, duebook, invoice-api]
  parent: customer
  record: invoice
  quantity: total
  most: 9000000
  statuses: [open, disputed, settled]
  code: {field: terms, pattern: "^net(15|30|60)$", valid: net30, invalid: net45}
  teams: [collections, the controller]

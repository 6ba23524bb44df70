name: checkout-payments
summary: Takes card payments for the shop's checkout, through an outside card gateway, and lists what each customer has paid.
provider: card gateway
module: payments
resource: charges
owner: customer
prefix: cus
verb: charge
ordinary_test: charges a card in dollars
numbers:
  limit: [30, 50, 60, 75, 100, 150]
  page: [3, 4, 5, 6]

name: stock-reservations
summary: Reserves stock for the shop's orders at an outside warehouse, and lists what is reserved for each order.
provider: warehouse
module: stock
resource: reservations
owner: order
prefix: ord
verb: reserve
ordinary_test: reserves a few single units
numbers:
  limit: [150, 180, 200, 240, 300, 360]
  page: [3, 4, 5, 6]

name: text-alerts
summary: Sends text messages for the company's other services, through an outside carrier, and lists what each account has sent.
provider: carrier
module: alerts
resource: messages
owner: account
prefix: acc
verb: notify
ordinary_test: sends a short message
numbers:
  limit: [70, 90, 100, 120, 134, 140]
  page: [3, 4, 5, 6]

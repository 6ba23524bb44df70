# What each domain calls the four resources, and the rules on which the domains differ. Each word starts with a
# consonant and takes a plain -s, so that it can stand wherever the original does.
trades:
  payments:
    words: {tenant: merchant, posting: charge, routine: payout, lease: rental}
    summary: >-
      Keeps the books of a card processor's merchants. It reports their charges by day, month and quarter, times their
      daily payouts, and keeps track of the card terminals that they rent.
    posting: a card payment, whose `amount` is in cents
    routine: a standing order to send a merchant its balance
    lease: the hire of a card terminal
    holders: [Harbour Books, Juniper Cycles, Northgate Florist, Kiln Ceramics]
    fiscal_start: 1
    skipped: earlier
    repeated: first
  inventory:
    words: {tenant: warehouse, posting: shipment, routine: stocktake, lease: lease}
    summary: >-
      Keeps the records of a wholesaler's warehouses. It reports their shipments by day, month and quarter, times their
      daily stocktakes, and keeps track of the storage bays that they lease out.
    posting: a load that left the dock, whose `amount` is in units
    routine: a recurring count of the pick faces
    lease: the hire of a storage bay
    holders: [Dockside Depot, Ring Road Cold Store, Airport Annex, Canal Yard]
    fiscal_start: 2
    skipped: later
    repeated: second
  notifications:
    words: {tenant: sender, posting: broadcast, routine: newsletter, lease: reservation}
    summary: >-
      Keeps the records of the companies that send text messages through us. It reports their broadcasts by day, month
      and quarter, times their daily newsletters, and keeps track of the short codes that they reserve.
    posting: a text sent to a list, whose `amount` is the number of recipients
    routine: a recurring round-up for a sender's subscribers
    lease: the sole use of a short code
    holders: [Metro Transit Alerts, Parcel Updates, Harbour Weather, Night Market]
    fiscal_start: 7
    skipped: later
    repeated: first
  user-auth:
    words: {tenant: tenant, posting: grant, routine: rotation, lease: licence}
    summary: >-
      Keeps the records of a sign-in service's tenants. It reports the seats that they grant by day, month and quarter,
      times the daily rotation of their signing keys, and keeps track of their licences.
    posting: access given to a group of users, whose `amount` is the number of seats
    routine: a recurring change of a tenant's signing key
    lease: the right to use single sign-on
    holders: [Lakeside Clinic, Meridian Freight, Granite College, Orchard Labs]
    fiscal_start: 10
    skipped: earlier
    repeated: second
  billing:
    words: {tenant: customer, posting: purchase, routine: reminder, lease: subscription}
    summary: >-
      Keeps the books of a subscription business. It reports each customer's purchases by day, month and quarter, times
      their daily payment reminders, and keeps track of their subscriptions.
    posting: an add-on bought on account, whose `amount` is in cents
    routine: a recurring notice of what a customer owes
    lease: a prepaid term of service
    holders: [Alder Design, Quarry Fitness, Lantern Press, Tidewater Dental]
    fiscal_start: 4
    skipped: later
    repeated: first

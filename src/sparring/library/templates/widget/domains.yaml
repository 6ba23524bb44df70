brands: [Harbour, Juniper, Meadow, Copper, Lantern, Orchard, Summit, Granite, Falcon, Quartz, Thistle, Beacon]
domains:
  payments:
    site: Payments portal
    noun: merchant
    grouping: Region
    groups: [Americas, Europe, Africa, Pacific]
    figure: payouts
    kinds: [Coffee Roasters, Bicycle Workshop, Furniture Makers, Wholesale Grocers, Print Studio]
  inventory:
    site: Stock portal
    noun: product
    grouping: Warehouse
    groups: [Northern, Central, Coastal, Overseas]
    figure: units
    kinds: [Cordless Screwdriver, Folding Stepladder, Storage Cabinet, Watering Can, Reading Lamp]
  notifications:
    site: Messaging portal
    noun: campaign
    grouping: Channel
    groups: [Email, Push, Voice, Webhook]
    figure: sends
    kinds: [Welcome Series, Renewal Reminder, Delivery Update, Weekly Digest, Feedback Survey]
  user-auth:
    site: Identity portal
    noun: client
    grouping: Environment
    groups: [Production, Staging, Training, Development]
    figure: sessions
    kinds: [Mobile App, Partner Gateway, Support Console, Reporting Dashboard, Kiosk Terminal]
  billing:
    site: Billing portal
    noun: account
    grouping: Plan
    groups: [Essential, Growth, Business, Enterprise]
    figure: seats
    kinds: [Logistics Group, Dental Practice, Language School, Property Services, Design Agency]

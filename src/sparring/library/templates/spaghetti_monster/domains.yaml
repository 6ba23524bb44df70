# The content is written with six stand-in words, which each domain replaces with its own.
# Whatever is drawn, a unit must cost from 40 to 1,000 cents: the cases count on that to reach or avoid a limit.
rules:
  - BPS_PER_UNIT: [10000]
    MAX_ID_LENGTH: [32, 36, 40]
    MAX_TEXT_LENGTH: [60, 70, 80]
  - PLUS_PLAN_PRICE: [1900, 2400, 2900]
    PREMIUM_PLAN_PRICE: [6900, 7900, 9900]
    DOWNGRADE_FEE: [450, 550, 750]
  - MIN_DEPOSIT: [1000, 1500, 2500]
    MAX_DEPOSIT: [1000000, 1500000]
    BONUS_FROM: [50000, 60000, 75000]
    BONUS_BPS: [125, 150, 175]
    BONUS_CAP: [3500, 4500]
  - MAX_QUANTITY: [4000, 5000, 6000]
    PLUS_DISCOUNT_BPS: [325, 375, 450]
    PREMIUM_DISCOUNT_BPS: [750, 825, 900]
    VOLUME_FROM: [40, 48, 50, 60]
    VOLUME_DISCOUNT_BPS: [350, 425, 450]
    LOYAL_AFTER_ORDERS: [3, 4]
    LOYALTY_DISCOUNT_BPS: [150, 225, 250]
    DISCOUNT_CAP: [6000, 7500, 9000]
    MINIMUM_CHARGE: [1100, 1150, 1200]
    RUSH_BPS: [1200, 1250, 1500]
    RUSH_MINIMUM: [850, 900, 950]
    TAX_BPS: [825, 1750, 1900, 2100]
    OVERDRAFT: [1500, 2000, 2500]
  - CANCELLATION_BPS: [350, 450, 550]
    CANCELLATION_MINIMUM: [350, 375, 425]
  - CENTS_PER_POINT: [100, 250]
    PREMIUM_POINTS_FACTOR: [3, 4]

domains:
  payments:
    name: batch-fees
    summary: Charges merchants for the batches of bank transfers that they pay out and collect.
    words: {account: merchant, alpha: payout, beta: collection, quantity: transfers, variety: network, magnitude: cents}
    varieties: [domestic, regional, swift]
    edges: [SMALL_TRANSFER_LIMIT, CHARGEABLE_LIMIT]
    rules:
      MAX_MAGNITUDE: [90000]
      SMALL_TRANSFER_LIMIT: [2500, 5000]
      SMALL_TRANSFER_FEE: [42, 45, 49]
      DOMESTIC_FEE: [65, 75, 85]
      CROSS_BORDER_FEE: [110, 120, 135]
      REGIONAL_BPS: [35, 45, 55]
      SWIFT_BPS: [115, 130, 145]
      CHARGEABLE_LIMIT: [40000, 50000]
    tariff: >-
      `cents` is the size of each transfer. A `domestic` transfer costs __SMALL_TRANSFER_FEE__ up to
      __SMALL_TRANSFER_LIMIT__ cents, and __DOMESTIC_FEE__ above that. Any other costs __CROSS_BORDER_FEE__ plus a
      share of its first __CHARGEABLE_LIMIT__ cents, rounded up: __REGIONAL_BPS__ bps if `regional`, and
      __SWIFT_BPS__ bps if `swift`.
  inventory:
    name: dispatch-desk
    summary: Charges retailers for the parcels that the warehouse ships for them and takes back.
    words: {account: retailer, alpha: shipment, beta: pickup, quantity: parcels, variety: zone, magnitude: grams}
    varieties: [local, national, islands]
    edges: [INCLUDED_GRAMS, HEAVY_GRAMS]
    rules:
      MAX_MAGNITUDE: [10000]
      PARCEL_PRICE: [180, 195, 215]
      INCLUDED_GRAMS: [1500, 2000]
      GRAMS_PER_STEP: [750, 1000]
      WEIGHT_STEP_PRICE: [18, 22, 25]
      NATIONAL_SUPPLEMENT: [70, 85, 95]
      ISLANDS_BPS: [13500, 14500]
      HEAVY_GRAMS: [7000, 8000]
      HEAVY_SUPPLEMENT: [120, 150]
    tariff: >-
      `grams` is the weight of each parcel. A `local` parcel costs __PARCEL_PRICE__, plus __WEIGHT_STEP_PRICE__ for each
      __GRAMS_PER_STEP__ grams, or part of that, beyond __INCLUDED_GRAMS__. A `national` one costs
      __NATIONAL_SUPPLEMENT__ more, and one to the `islands` __ISLANDS_BPS__ bps of the local price, rounded up. After
      that, a parcel over __HEAVY_GRAMS__ grams costs __HEAVY_SUPPLEMENT__ more.
  notifications:
    name: outreach-meter
    summary: Charges senders for their campaigns and reminders, by text message, call or letter.
    words: {account: sender, alpha: campaign, beta: reminder, quantity: recipients, variety: channel, magnitude: characters}
    varieties: [sms, voice, letter]
    edges: [SINGLE_SEGMENT_LENGTH, PAGE_LENGTH]
    rules:
      MAX_MAGNITUDE: [2400]
      SINGLE_SEGMENT_LENGTH: [160]
      JOINED_SEGMENT_LENGTH: [153]
      SEGMENT_PRICE: [41, 44, 47]
      CALL_PRICE: [55, 65, 75]
      SPOKEN_PER_CENT: [7, 8, 9]
      PAGE_LENGTH: [1400, 1600, 1800]
      LETTER_PRICE: [115, 125, 140]
      SECOND_PAGE_PRICE: [28, 35]
    tariff: >-
      `characters` is the length of the message. An `sms` costs __SEGMENT_PRICE__ a segment: one up to
      __SINGLE_SEGMENT_LENGTH__ characters, and otherwise one for each __JOINED_SEGMENT_LENGTH__ or part of that. A
      `voice` call costs __CALL_PRICE__ plus 1 for each full __SPOKEN_PER_CENT__ characters. A `letter` costs
      __LETTER_PRICE__, and __SECOND_PAGE_PRICE__ more if it is longer than __PAGE_LENGTH__ characters.
  user-auth:
    name: seat-licences
    summary: Sells sign-in seats to tenants, as new licences and as renewals.
    words: {account: tenant, alpha: licence, beta: renewal, quantity: seats, variety: factor, magnitude: days}
    varieties: [password, authenticator, token]
    edges: [SHORTEST_TERM_DAYS, LONG_TERM_DAYS]
    rules:
      MAX_MAGNITUDE: [365]
      DAYS_PER_MONTH: [30]
      SHORTEST_TERM_DAYS: [35, 42]
      LONG_TERM_DAYS: [180, 270]
      FREE_DAYS: [14, 21]
      PASSWORD_MONTHLY: [38, 41, 44]
      AUTHENTICATOR_MONTHLY: [58, 64, 71]
      TOKEN_PRICE: [275, 325]
    tariff: >-
      `days` is the term. A term is paid as at least __SHORTEST_TERM_DAYS__ days, and one longer than __LONG_TERM_DAYS__
      has __FREE_DAYS__ days free. For each __DAYS_PER_MONTH__ days, pro rata and rounded up, a seat costs
      __PASSWORD_MONTHLY__ with a `password` and __AUTHENTICATOR_MONTHLY__ with an `authenticator`. With a `token` it
      costs __TOKEN_PRICE__ more than with a password.
  billing:
    name: meter-billing
    summary: Bills landlords for the electricity of their meters, in invoices and in later adjustments.
    words: {account: landlord, alpha: invoice, beta: adjustment, quantity: meters, variety: supply, magnitude: kwh}
    varieties: [standard, night, green]
    edges: [LOW_BAND_END, MIDDLE_BAND_END]
    rules:
      MAX_MAGNITUDE: [45]
      LOW_BAND_END: [8, 10, 12]
      MIDDLE_BAND_END: [24, 28, 30]
      LOW_BAND_PRICE: [11, 12, 13]
      MIDDLE_BAND_PRICE: [16, 17]
      HIGH_BAND_PRICE: [21, 23]
      NIGHT_BPS: [6500, 7250]
      STANDING_CHARGE: [44, 52]
      GREEN_STANDING_CHARGE: [68, 76]
    tariff: >-
      `kwh` is the use of each meter. The first __LOW_BAND_END__ cost __LOW_BAND_PRICE__ each, those up to
      __MIDDLE_BAND_END__ cost __MIDDLE_BAND_PRICE__, and the rest __HIGH_BAND_PRICE__. A `night` supply pays
      __NIGHT_BPS__ bps of that, rounded down. To this is added a standing charge of __STANDING_CHARGE__, or of
      __GREEN_STANDING_CHARGE__ for a `green` supply.

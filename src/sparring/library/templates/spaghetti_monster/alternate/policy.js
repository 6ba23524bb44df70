/** Money is in cents, and rates are in basis points. */
export const policy = {
  bpsPerUnit: __BPS_PER_UNIT__,
  plans: {
    basic: { price: 0, discountBps: 0, pointsFactor: 1, cancelsFree: false },
    plus: { price: __PLUS_PLAN_PRICE__, discountBps: __PLUS_DISCOUNT_BPS__, pointsFactor: 1, cancelsFree: false },
    premium: { price: __PREMIUM_PLAN_PRICE__, discountBps: __PREMIUM_DISCOUNT_BPS__, pointsFactor: __PREMIUM_POINTS_FACTOR__, cancelsFree: true },
  },
  downgradeFee: __DOWNGRADE_FEE__,
  deposit: { least: __MIN_DEPOSIT__, most: __MAX_DEPOSIT__, bonusFrom: __BONUS_FROM__, bonusBps: __BONUS_BPS__, bonusCap: __BONUS_CAP__ },
  order: { mostUnits: __MAX_QUANTITY__, largest: __MAX_MAGNITUDE__, volumeBps: __VOLUME_DISCOUNT_BPS__, taxBps: __TAX_BPS__ },
  terms: { volumeFrom: __VOLUME_FROM__, discountCap: __DISCOUNT_CAP__, minimumCharge: __MINIMUM_CHARGE__, overdraft: __OVERDRAFT__ },
  loyalty: { afterOrders: __LOYAL_AFTER_ORDERS__, discountBps: __LOYALTY_DISCOUNT_BPS__, centsPerPoint: __CENTS_PER_POINT__ },
  rush: { bps: __RUSH_BPS__, least: __RUSH_MINIMUM__ },
  cancellation: { bps: __CANCELLATION_BPS__, least: __CANCELLATION_MINIMUM__ },
};

export const portion = (cents, bps) => (cents * bps) / policy.bpsPerUnit;

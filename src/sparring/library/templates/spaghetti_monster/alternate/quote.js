function discountOn(subtotal, { quantity }, account, terms) {
  const rates = [
    account.perks.discountBps,
    quantity < terms.volumeFrom ? 0 : policy.order.volumeBps,
    account.placed < policy.loyalty.afterOrders ? 0 : policy.loyalty.discountBps,
  ];
  const bps = rates.reduce((sum, rate) => sum + rate);
  return Math.min(terms.discountCap, Math.floor(portion(subtotal, bps)));
}

export function quote(wanted, account, terms) {
  const subtotal = wanted.quantity * unitPrice(wanted.variety, wanted.magnitude);
  const discount = discountOn(subtotal, wanted, account, terms);
  const net = Math.max(terms.minimumCharge, subtotal - discount);
  const surcharge = wanted.rush ? Math.max(policy.rush.least, Math.round(portion(net, policy.rush.bps))) : 0;
  const tax = Math.round(portion(net + surcharge, policy.order.taxBps));
  return { subtotal, discount, surcharge, tax, total: net + surcharge + tax };
}

export function quoteRefund({ total, surcharge }, account) {
  const { least, bps } = policy.cancellation;
  const fee = account.perks.cancelsFree ? 0 : Math.max(least, Math.floor(portion(total, bps)));
  return { fee, refund: Math.max(0, total - surcharge - fee) };
}

export function unitPrice(variety, magnitude) {
  const termDays = Math.max(magnitude, SHORTEST_TERM_DAYS);
  const paidDays = termDays > LONG_TERM_DAYS ? termDays - FREE_DAYS : termDays;
  let monthly = PASSWORD_MONTHLY;
  if (variety === 'authenticator') monthly = AUTHENTICATOR_MONTHLY;
  const price = Math.ceil((monthly * paidDays) / DAYS_PER_MONTH);
  return variety === 'token' ? price + TOKEN_PRICE : price;
}

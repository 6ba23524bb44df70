export function unitPrice(variety, magnitude) {
  if (variety === 'domestic') return magnitude > SMALL_TRANSFER_LIMIT ? DOMESTIC_FEE : SMALL_TRANSFER_FEE;
  const rate = variety === 'swift' ? SWIFT_BPS : REGIONAL_BPS;
  const chargeable = Math.min(magnitude, CHARGEABLE_LIMIT);
  return CROSS_BORDER_FEE + Math.ceil((chargeable * rate) / BPS_PER_UNIT);
}

export function unitPrice(variety, magnitude) {
  const low = Math.min(magnitude, LOW_BAND_END);
  const high = Math.max(magnitude - MIDDLE_BAND_END, 0);
  let usage = low * LOW_BAND_PRICE + (magnitude - low - high) * MIDDLE_BAND_PRICE + high * HIGH_BAND_PRICE;
  if (variety === 'night') usage = Math.floor((usage * NIGHT_BPS) / BPS_PER_UNIT);
  return usage + (variety === 'green' ? GREEN_STANDING_CHARGE : STANDING_CHARGE);
}

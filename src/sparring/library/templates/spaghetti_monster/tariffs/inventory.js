export function unitPrice(variety, magnitude) {
  const extraSteps = Math.ceil(Math.max(magnitude - INCLUDED_GRAMS, 0) / GRAMS_PER_STEP);
  let price = PARCEL_PRICE + extraSteps * WEIGHT_STEP_PRICE;
  if (variety === 'national') price += NATIONAL_SUPPLEMENT;
  if (variety === 'islands') price = Math.ceil((price * ISLANDS_BPS) / BPS_PER_UNIT);
  return magnitude > HEAVY_GRAMS ? price + HEAVY_SUPPLEMENT : price;
}

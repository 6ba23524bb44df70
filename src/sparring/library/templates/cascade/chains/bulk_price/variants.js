//# fault null-terms
const { unitPrice = listed.unitPrice, discountPercent = listed.discountPercent } = contract;

//# obvious null-terms
const unitPrice = contract.unitPrice ?? listed.unitPrice;
const discountPercent = contract.discountPercent ?? listed.discountPercent;

//# alternate null-terms
const { unitPrice, discountPercent = 0 } = contract === NO_CONTRACT ? listed : contract;

//# fault band-ends
const scaled = HANDLING_BANDS.filter((band) => gross > band.from)
  .map((band) => (Math.min(gross, band.upTo) - band.from) * band.bps)
  .reduce((sum, part) => sum + part);

//# alternate band-ends
let scaled = 0;
for (const { from, upTo = gross, bps } of HANDLING_BANDS) {
  scaled += Math.max(0, Math.min(gross, upTo) - from) * bps;
}

//# fault wrapped-discount
return ((amount * percent) / 100) | 0;

//# alternate wrapped-discount
return Number((BigInt(amount) * BigInt(percent)) / 100n);

//# fault uncapped-total
const total = gross - earned + handling;
const discount = Math.min(earned, MAX_DISCOUNT);

//# alternate uncapped-total
const total = Math.max(gross - earned, gross - MAX_DISCOUNT) + handling;
const discount = gross + handling - total;

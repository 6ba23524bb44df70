//# fault wrapped-counter
const end = closing;
const units = (end - opening) % COUNTER_SIZE;

//# obvious wrapped-counter
const end = closing;
const units = (end - opening + COUNTER_SIZE) % COUNTER_SIZE;

//# alternate wrapped-counter
const units = (closing - opening + COUNTER_SIZE) % COUNTER_SIZE;
const end = opening + units;

//# fault tariff-ends
const { upTo, rate } = TARIFFS.findLast((tariff) => units >= tariff.from);
if (units > upTo) throw conflict('no_tariff', 'no tariff covers that many units');
return rate;

//# alternate tariff-ends
return TARIFFS[units < TARIFFS[1].from ? 0 : 1].rate;

//# fault wrong-threshold
return Math.max(0, end - (start + MOST_UNITS));

//# alternate wrong-threshold
return end - start > ALLOWANCE ? end - start - ALLOWANCE : 0;

//# fault charged-twice
return units * rateFor(units) + excess * EXCESS_RATE;

//# alternate charged-twice
return units * rateFor(units) + excess * (EXCESS_RATE - rateFor(units));

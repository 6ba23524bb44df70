//# fault cased-country
const code = country.trim();
const rates = RATES[code] ?? ELSEWHERE;

//# obvious cased-country
const code = country.trim();
const rates = RATES[code.toUpperCase()] ?? ELSEWHERE;

//# alternate cased-country
const code = Object.keys(RATES).find((known) => known.toLowerCase() === country.toLowerCase());
const rates = code ? RATES[code] : ELSEWHERE;

//# fault partial-levies
return regime.levies.reduce((sum, { bps, fixed }) => sum + shareOf(net, bps) + fixed, 0);

//# alternate partial-levies
let levy = 0;
for (const one of regime.levies || []) levy += shareOf(net, one.bps) + (one.fixed || 0);
return levy;

//# fault unused-step
const step = CASH_STEPS[regime.country] ?? 1;

//# alternate unused-step
const step = Object.hasOwn(CASH_STEPS, regime.code) ? CASH_STEPS[regime.code] : 1;

//# fault unrounded-total
const total = net + exact + levy;

//# alternate unrounded-total
const total = [net, tax, levy].reduce((sum, part) => sum + part);

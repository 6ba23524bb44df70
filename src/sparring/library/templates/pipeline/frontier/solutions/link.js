import { close } from './clean.js';

const LARGEST_BLOCK = 40;

const compared = (a, b, same, other, equal = (x, y) => x === y) => (a && b ? (equal(a, b) ? same : other) : 0);

/** The log of the odds that two records are of one site. */
function evidence(a, b) {
  let name = compared(a.first, b.first, 3.5, -4) + compared(a.trade, b.trade, 2.7, -6) + compared(a.form, b.form, 1, -1.5);
  name += a.second === b.second ? (a.second ? 3.3 : 0.8) : -3;
  const company = Math.min(9, Math.max(name, -5) + compared(a.taxId, b.taxId, 12, -9, close));
  let place = compared(a.road, b.road, 4, -1.2) + (a.road === b.road ? compared(a.number, b.number, 3, -3, close) : 0);
  place = Math.min(6, place + compared(a.town, b.town, 0.3, -0.8));
  const contact = Math.min(9, place + compared(a.phone, b.phone, 5, -1, close));
  return company + contact + compared(a.grade, b.grade, 0.3, -20) - 7.5;
}

function candidates(records) {
  const keys = [(r) => r.phone, (r) => r.taxId, (r) => r.road && r.number + r.road, (r) => r.first + r.second, (r) => r.first + r.trade, (r) => r.road && r.first + r.road];
  const pairs = new Map();
  for (const [key, block] of keys.flatMap((keyOf) => [...Map.groupBy(records, keyOf)])) {
    if (!key || block.length > LARGEST_BLOCK) continue;
    block.forEach((a, index) => block.slice(0, index).forEach((b) => pairs.set(a.id + b.id, { a, b, odds: evidence(a, b) })));
  }
  return [...pairs.values()].sort((x, y) => y.odds - x.odds);
}

/** Joins groups, the likeliest first, while a split would cost more than a merge. */
export function link(records, terms) {
  const least = Math.log(terms.merge / terms.split);
  const groupOf = new Map(records.map((record) => [record, [record]]));
  for (const { a, b, odds } of candidates(records)) {
    const [ours, theirs] = [groupOf.get(a), groupOf.get(b)];
    if (odds < least || ours === theirs) continue;
    const all = ours.flatMap((one) => theirs.map((other) => evidence(one, other)));
    if (all.reduce((sum, one) => sum + one) / all.length < least - 1) continue;
    ours.push(...theirs);
    theirs.forEach((record) => groupOf.set(record, ours));
  }
  return [...new Set(groupOf.values())];
}

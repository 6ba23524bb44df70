const HALF_LIFE = 250;
const YEARLY_CHANGE = { name: 0.035, address: 0.115, phone: 0.155 };

/** The value with most support, where a newer record counts for more, and the chance that it is today's. */
function vote(records, valueOf, field) {
  const votes = [...Map.groupBy(records.filter(valueOf), valueOf)].map(([value, own]) => ({
    value,
    support: own.reduce((sum, { age, trust }) => sum + trust * 0.5 ** (age / HALF_LIFE), 0),
    mistyped: own.reduce((product, { trust }) => product * (1 - trust), 1),
    age: Math.min(...own.map(({ age }) => age)),
  }));
  if (!votes.length) return { value: null, chance: 0 };
  const best = votes.reduce((a, b) => (b.support > a.support ? b : a));
  const agreement = best.support / votes.reduce((sum, { support }) => sum + support, 0);
  const intact = field === 'phone' ? 1 - best.mistyped : 1 - best.mistyped / 5;
  return { value: best.value, chance: Math.sqrt(agreement) * intact * stillTrue(field, best.age) };
}

export const stillTrue = (field, age) => Math.exp((-YEARLY_CHANGE[field] * age) / 365);

export function beliefs(records) {
  const start = vote(records, (r) => [r.first, r.second].filter(Boolean).join(' '), 'name');
  const named = records.filter((r) => start.value.startsWith(r.first));
  const [trade, form] = ['trade', 'form'].map((part) => vote(named, (r) => r[part], 'name').value);
  return {
    name: trade ? { value: `${start.value} ${trade} ${form ?? 'Ltd'}`, chance: start.chance * (form ? 1 : 0.45) } : { value: null, chance: 0 },
    address: vote(records, (r) => r.number && `${r.number} ${r.road}`, 'address'),
    phone: vote(records, (r) => r.phone?.length === 10 && r.phone, 'phone'),
  };
}

const risk = (terms, field, { chance }) => (1 - chance) * terms.wrong[field];

export const stated = (terms, field, belief) => (risk(terms, field, belief) < terms.blank[field] ? belief.value : null);

export function expectedLoss(terms, records, believed) {
  const weight = terms.weights[records.find(({ grade }) => grade)?.grade] ?? 1.3;
  const losses = Object.entries(believed).map(([field, belief]) => Math.min(risk(terms, field, belief), terms.blank[field]));
  return weight * losses.reduce((sum, loss) => sum + loss);
}

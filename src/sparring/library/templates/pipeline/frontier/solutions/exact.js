import { table } from './files.js';

const { trades, forms, roads } = table('words');
const inFull = new Map(Object.entries({ ...trades, ...roads }).map(([long, short]) => [short, long]));
const spelt = (text) => text?.replace(/\w+/g, (word) => inFull.get(word) ?? word);
const hasForm = (name) => forms.includes(name.split(' ').at(-1));

function keysOf({ name, street, postcode, phone, taxId }) {
  const start = name.split(' ')[0];
  const number = street?.match(/^\d+/);
  return [phone && `${start} ${phone}`, number && `${start} ${number} ${postcode}`, taxId && postcode && `${taxId} ${postcode}`].filter(Boolean);
}

function describe(records) {
  records.sort((a, b) => b.date.localeCompare(a.date));
  const placed = records.find(({ street }) => street?.split(' ').length === 3);
  return {
    records: records.map(({ id }) => id),
    name: spelt(records.find(({ name }) => hasForm(name))?.name) ?? null,
    address: placed ? `${spelt(placed.street)}, ${placed.postcode}` : null,
    phone: records.find(({ phone }) => phone)?.phone ?? null,
  };
}

/** Joins the records that agree exactly on two things, and takes the newest of each value. */
export function sitesOf(records) {
  const parent = new Map();
  const root = (key) => (parent.has(key) ? root(parent.get(key)) : key);
  for (const record of records) {
    for (const key of keysOf(record)) {
      if (root(key) !== root(record.id)) parent.set(root(record.id), root(key));
    }
  }
  return [...Map.groupBy(records, ({ id }) => root(id)).values()].map(describe);
}

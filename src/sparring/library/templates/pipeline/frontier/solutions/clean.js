import { table } from './files.js';

const words = table('words');
const towns = table('towns');
const sources = table('sources');
const TODAY = Date.parse('2025-12-31');
const AGENCY_NAMES = 4;

export const ageOf = (date) => (TODAY - Date.parse(date)) / 86_400_000;

/** Whether two texts are at most one slip of the hand apart. */
export function close(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const rest = (text, skip) => text.slice(at + skip);
  if (a.length !== b.length) return a.length > b.length ? rest(a, 1) === rest(b, 0) : rest(a, 0) === rest(b, 1);
  return rest(a, 1) === rest(b, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(a, 2) === rest(b, 2));
}

const itself = (list) => list.map((word) => [word, word]);
const spellings = (short) => new Map([...itself(Object.keys(short)), ...Object.entries(short).map(([a, b]) => [b, a])]);
const FIRST = new Map(itself(words.first));
const LATER = { second: new Map(itself(words.second)), trade: spellings(words.trades), form: new Map(itself(words.forms)) };
const ROADS = spellings(words.roads);
const nearest = (known, word) => known.get(word) ?? [...known].find(([spelling]) => close(spelling, word))?.[1];

function nameOf(text) {
  const [first, ...rest] = text.split(' ');
  const name = { first: nearest(FIRST, first) ?? first };
  for (const word of rest) {
    const free = Object.keys(LATER).filter((part) => !name[part]);
    const part = free.find((one) => LATER[one].has(word)) ?? free.find((one) => nearest(LATER[one], word));
    if (part) name[part] = nearest(LATER[part], word);
  }
  return name;
}

function placeOf({ street, postcode, town }) {
  if (!street) return {};
  const [, number, name, road] = street.match(/^(\d*)\s*(\S*)\s*(\S*)/);
  const fit = ([known, code]) => {
    const [knownName, knownRoad] = known.split(' ');
    return 2 * close(knownName, name) + (nearest(ROADS, road) === knownRoad) + (code === postcode) + close(code, postcode) / 2;
  };
  const fits = Object.entries(towns[town].postcodes).map((entry) => [fit(entry), entry]);
  const [, best] = fits.reduce((a, b) => (b[0] > a[0] ? b : a));
  return { town, number, road: best.join(', ') };
}

/** The records with their words mended, each dated by when its source will have last looked. */
export function clean(records) {
  const cleaned = records.map((record) => ({
    ...record,
    ...nameOf(record.name),
    ...placeOf(record),
    age: ageOf(record.date) + sources[record.source].lag + 3 * sources[record.source].copies,
    trust: 1 - sources[record.source].typos / 100,
  }));
  for (const [phone, own] of Map.groupBy(cleaned, (record) => record.phone)) {
    if (phone && new Set(own.map(({ first }) => first)).size >= AGENCY_NAMES) own.forEach((record) => (record.phone = null));
  }
  return cleaned;
}

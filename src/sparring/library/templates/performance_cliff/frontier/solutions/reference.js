const { Records } = require('./records.js');
const { call, rows, demand, pollerHeat } = require('./settings.js');

const [SUMS, LARGEST, NAME, DOCUMENTS, QUOTE] = [0, 1, 2, 3, 4];
const DEMAND = [
  demand.balance + demand.spend + demand.breakdown,
  demand.largest,
  demand.profile,
  demand.documents / 2,
  demand.quote,
];
const LAST_SEQ = 250;
const MASK_BITS = 24;
const VISIT_HEAT = 8;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const descending = (numbers) => numbers.sort((a, b) => b - a);
const letters = (name) => [...name].map((letter) => letter.charCodeAt(0));

function heatOf({ source }, record) {
  if (source === 'poller') return Math.min(255, Math.round(pollerHeat / DEMAND[record]));
  return source === 'portal' || source === 'checkout' ? VISIT_HEAT : 0;
}

/** One scan yields both of an account's records, and a visitor may well want the other next. */
function scan(request, db, records, wanted) {
  const { account, source } = request;
  const entries = db.query('ledger', account, 1, LAST_SEQ);
  const sums = [0, 0, 0, 0];
  for (const { kind, amount } of entries) sums[kind] += amount;
  const largest = descending(entries.map((entry) => entry.amount)).slice(0, 3);
  const cost = call + entries.length;
  const keeps = (record) => source === 'portal' || (source === 'poller' && record === wanted);
  if (keeps(SUMS)) records.put(SUMS, account, 3, sums, cost, heatOf(request, SUMS));
  if (keeps(LARGEST)) records.put(LARGEST, account, 2, largest, cost, heatOf(request, LARGEST));
  return wanted === SUMS ? sums : largest;
}

function figures(request, db, records, wanted) {
  const held = records.get(wanted, request.account, wanted === SUMS ? 3 : 2);
  if (request.source !== 'audit') records.warm(wanted, request.account, heatOf(request, wanted));
  return held ?? scan(request, db, records, wanted);
}

function through(request, records, type, width, read) {
  const id = request.account ?? request.order;
  const held = records.get(type, id, width);
  const heat = heatOf(request, type);
  if (heat) records.warm(type, id, heat);
  if (held) return held;
  const [numbers, cost] = read();
  if (heat) records.put(type, id, width, numbers, cost, heat);
  return numbers;
}

const handlers = {
  balance: (request, db, records) => sum(figures(request, db, records, SUMS)),
  breakdown: (request, db, records) => figures(request, db, records, SUMS),
  spend: (request, db, records) => figures(request, db, records, SUMS)[request.kind],
  largest: (request, db, records) => figures(request, db, records, LARGEST),

  profile(request, db, records) {
    const read = () => [letters(db.query('account', request.account)[0].name), call + rows.account];
    return String.fromCharCode(...through(request, records, NAME, 1, read));
  },

  documents(request, db, records) {
    const { account, page } = request;
    const codes = (limit) => db.query('documents', account, LAST_SEQ, limit).map((row) => row.code);
    if (page) return codes(4 * page + 4).slice(-4);
    return through(request, records, DOCUMENTS, 3, () => [codes(4), call + 4 * rows.documents]);
  },

  quote(request, db, records) {
    return through(request, records, QUOTE, 3, () => {
      const lines = db.query('pricedLines', request.order);
      const mask = lines.reduce((bits, line) => bits | (1 << line.product % MASK_BITS), 0);
      return [[mask, sum(lines.map((line) => line.quantity * line.price))], call + rows.pricedLines * lines.length];
    })[1];
  },

  posted({ account, kind, amount }, db, records) {
    const sums = records.get(SUMS, account, 3);
    if (sums) records.put(SUMS, account, 3, sums.with(kind, sums[kind] + amount));
    const largest = records.get(LARGEST, account, 2);
    if (largest) records.put(LARGEST, account, 2, descending([...largest, amount]).slice(0, 3));
  },

  voided({ account, seq, kind }, db, records) {
    const sums = records.get(SUMS, account, 3);
    const largest = records.get(LARGEST, account, 2);
    if (!rows.voidedEntry) {
      records.drop(SUMS, account);
      records.drop(LARGEST, account);
    } else if (sums || largest) {
      const [{ amount }] = db.query('voidedEntry', account, seq);
      if (sums) records.put(SUMS, account, 3, sums.with(kind, sums[kind] - amount));
      if (largest?.includes(amount)) records.drop(LARGEST, account);
    }
  },

  renamed({ account, name }, db, records) {
    if (records.find(NAME, account)) records.put(NAME, account, 1, letters(name));
  },

  filed({ account, code }, db, records) {
    const codes = records.get(DOCUMENTS, account, 3);
    if (codes) records.put(DOCUMENTS, account, 3, [code, ...codes.slice(0, 3)]);
  },

  repriced: ({ product }, db, records) => records.dropMarked(QUOTE, product % MASK_BITS),
};

function handle(request, { db, memory }) {
  return handlers[request.type](request, db, new Records(memory, DEMAND));
}

module.exports = { handle };

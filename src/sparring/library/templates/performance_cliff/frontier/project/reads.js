const KINDS = [0, 1, 2, 3];
const LAST_SEQ = 250;
const PAGE = 4;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const ledger = (db, account) => db.query('ledger', account, 1, LAST_SEQ);
const amounts = (entries) => entries.map((entry) => entry.amount);
const spent = (entries, kind) => sum(amounts(entries.filter((entry) => entry.kind === kind)));

module.exports = {
  balance: (db, { account }) => sum(amounts(ledger(db, account))),

  spend: (db, { account, kind }) => spent(ledger(db, account), kind),

  breakdown(db, { account }) {
    const entries = ledger(db, account);
    return KINDS.map((kind) => spent(entries, kind));
  },

  largest: (db, { account }) => amounts(ledger(db, account)).sort((a, b) => b - a).slice(0, 3),

  profile: (db, { account }) => db.query('account', account)[0].name,

  documents(db, { account, page }) {
    const rows = db.query('documents', account, LAST_SEQ, (page + 1) * PAGE);
    return rows.slice(page * PAGE).map((row) => row.code);
  },

  quote: (db, { order }) => sum(db.query('pricedLines', order).map((line) => line.quantity * line.price)),
};

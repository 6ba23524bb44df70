const CAPACITY = __CAPACITY__;
const MAX_TRIES = 3;

let waiting = [];
const receipts = new Map();

export const receiptFor = (id) => receipts.get(id) ?? null;

export function requireRoom() {
  if (waiting.length >= CAPACITY) drain();
  if (waiting.length >= CAPACITY) throw new HttpError(503, 'try_later');
}

function issue({ id, amount, locale, currency }) {
  //<< format-receipt
  const total = new Intl.NumberFormat(locale, { style: 'currency', currency }).format(amount / 100);
  //>>
  receipts.set(id, `${id}: ${total}`);
}

// Receipts are numbered by the accountants in the order of issue, so none may overtake another.
function drain() {
  while (waiting.length > 0) {
    const [job] = waiting;
    try {
      issue(job.record);
    } catch (err) {
      log('warn', 'receipt not issued', { id: job.record.id, error: err.name });
      //<< count-try
      job.tries += 1;
      if (job.tries < MAX_TRIES) return;
      //>>
      log('error', 'receipt set aside', { id: job.record.id });
    }
    waiting.shift();
  }
}

export function queueReceipt(record) {
  waiting.push({ record, tries: 0 });
  drain();
}

export function dropReceipt(id) {
  waiting = waiting.filter((job) => job.record.id !== id);
  drain();
}

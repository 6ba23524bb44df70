const made = new Map();
const blocked = new Set();

const isText = (value) => typeof value === 'string' && value.length > 0 && value.length <= 80;

export function blockAccount(account) {
  blocked.add(account);
}

export async function create(body) {
  const { id, account, recipient, amount, locale = 'en-US', currency = 'USD' } = body ?? {};
  if (![id, account, recipient, locale, currency].every(isText) || !Number.isInteger(amount) || amount < 1) {
    throw new HttpError(400, 'invalid_request');
  }
  if (blocked.has(account)) throw new HttpError(403, 'blocked');
  if (made.has(id)) throw new HttpError(409, 'id_taken');
  if (amount > setting('maxAmount')) throw new HttpError(422, 'over_limit');
  requireRoom();

  const record = { id, account, recipient, amount, locale, currency };
  await withBreaker(() => withSlot(() => sendToVendor(record)));
  made.set(id, record);
  queueReceipt(record);
  return read(id);
}

export function read(id) {
  if (!made.has(id)) throw new HttpError(404, 'not_found');
  return { ...made.get(id), receipt: receiptFor(id) };
}

import { HttpError, invalid, providerFailed } from './errors.js';
import { provider } from './provider.js';

const ATTEMPTS = 3;

function validate(line) {
  for (const field of ['order', 'sku']) {
    if (typeof line?.[field] !== 'string' || !/^[\w-]+$/.test(line[field])) throw invalid(`${field} must be an id`);
  }
  if (!Number.isInteger(line.quantity) || line.quantity < 1) throw invalid('quantity must be 1 or more');
  if (!['each', 'case'].includes(line.unit)) throw invalid('unit must be each or case');
}

async function fetchOk(path) {
  const reply = await provider.send('GET', path);
  if (reply.status !== 200) throw providerFailed();
  return reply.body;
}

async function unitsIn({ sku, quantity, unit }) {
  //<< unit-conversion
  if (unit === 'each') return quantity;
  const item = await fetchOk(`/v1/items/${sku}`);
  return quantity * item.units_per_case;
  //>>
}

function laneFor(units) {
  //<< provider-limit
  const parcelMaximum = __LIMIT__;
  return units > parcelMaximum ? 'freight' : 'parcel';
  //>>
}

async function submit(hold) {
  //<< retry
  for (let attempt = 1; ; attempt += 1) {
    const reply = await provider.send('POST', '/v1/holds', hold);
    if (reply.body.error?.code !== 'bin_locked' || attempt === ATTEMPTS) return reply;
  }
  //>>
}

async function requireFull(hold, units) {
  //<< refusal
  if (hold.held === units) return;
  await provider.send('DELETE', `/v1/holds/${hold.id}`);
  throw new HttpError(409, 'out_of_stock', `${units} units are not in stock`);
  //>>
}

const fetchPage = (query) => fetchOk(`/v1/holds?${new URLSearchParams(query)}`);

async function holdsOf(reference) {
  //<< pagination
  const holds = [];
  for (;;) {
    const page = await fetchPage({ reference, offset: holds.length, limit: 50 });
    holds.push(...page.holds);
    if (holds.length >= page.total) return holds;
  }
  //>>
}

const present = ({ id, sku, held, lane }) => ({ id, sku, units: held, lane });

export const stock = {
  async reserve(line) {
    validate(line);
    const units = await unitsIn(line);
    const reply = await submit({ reference: line.order, sku: line.sku, units, lane: laneFor(units) });
    if (reply.status !== 201) throw providerFailed();
    await requireFull(reply.body, units);
    return present(reply.body);
  },

  async list(order) {
    const reservations = (await holdsOf(order)).map(present);
    return { count: reservations.length, reservations };
  },
};

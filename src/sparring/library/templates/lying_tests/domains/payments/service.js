import { randomUUID } from 'node:crypto';
import { HttpError, invalid, providerFailed } from './errors.js';
import { provider } from './provider.js';

const CURRENCIES = ['USD', 'EUR', 'JPY', 'KRW'];
const ATTEMPTS = 3;

function validate(order) {
  for (const field of ['customer', 'card']) {
    if (typeof order?.[field] !== 'string' || !order[field]) throw invalid(`${field} must be text`);
  }
  if (!Number.isFinite(order.amount) || order.amount <= 0) throw invalid('amount must be above zero');
  if (!CURRENCIES.includes(order.currency)) throw invalid('that currency is not accepted');
}

function minorUnits(amount, currency) {
  //<< unit-conversion
  const decimals = { JPY: 0, KRW: 0 }[currency] ?? 2;
  return Math.round(amount * 10 ** decimals);
  //>>
}

function chargeRequest(order) {
  //<< provider-limit
  const { customer, card, currency, verification } = order;
  return { customer, card, currency, amount: minorUnits(order.amount, currency), authentication: verification };
  //>>
}

async function submit(request) {
  //<< retry
  const headers = { 'idempotency-key': randomUUID() };
  for (let attempt = 1; ; attempt += 1) {
    const reply = await provider.send('POST', '/v1/charges', request, headers);
    if (reply.status !== 504 || attempt === ATTEMPTS) return reply;
  }
  //>>
}

function paidCharge(reply) {
  //<< refusal
  if (reply.status !== 201) throw providerFailed();
  if (reply.body.outcome !== 'approved') throw new HttpError(402, 'card_declined', 'the card was declined');
  return reply.body;
  //>>
}

async function fetchPage(query) {
  const reply = await provider.send('GET', `/v1/charges?${new URLSearchParams(query)}`);
  if (reply.status !== 200) throw providerFailed();
  return reply.body;
}

async function chargesOf(customer) {
  //<< pagination
  let page = await fetchPage({ customer });
  const charges = [...page.data];
  while (page.has_more) {
    page = await fetchPage({ customer, after: charges.at(-1).id });
    charges.push(...page.data);
  }
  return charges;
  //>>
}

const present = ({ id, amount, currency }) => ({ id, charged: amount, currency });

export const payments = {
  async charge(order) {
    validate(order);
    const reply = await submit(chargeRequest(order));
    if (reply.status === 403) throw new HttpError(409, 'verification_required', 'the cardholder must verify');
    return present(paidCharge(reply));
  },

  async list(customer) {
    const charges = (await chargesOf(customer)).filter((charge) => charge.outcome === 'approved');
    return { count: charges.length, charges: charges.map(present) };
  },
};

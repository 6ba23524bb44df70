//# fault unit-conversion
const decimals = { JPN: 0, KOR: 0 }[currency] ?? 2;
return Math.round(amount * 10 ** decimals);

//# alternate unit-conversion
const format = new Intl.NumberFormat('en', { style: 'currency', currency });
return Math.round(amount * 10 ** format.resolvedOptions().maximumFractionDigits);

//# fault provider-limit
const { customer, card, currency, verification } = order;
return { customer, card, currency, amount: minorUnits(order.amount, currency), verification };

//# alternate provider-limit
const request = { customer: order.customer, card: order.card, currency: order.currency };
request.amount = minorUnits(order.amount, order.currency);
if (order.verification) request.authentication = order.verification;
return request;

//# fault retry
for (let attempt = 1; ; attempt += 1) {
  const headers = { 'idempotency-key': randomUUID() };
  const reply = await provider.send('POST', '/v1/charges', request, headers);
  if (reply.status !== 504 || attempt === ATTEMPTS) return reply;
}

//# alternate retry
const key = `charge-${randomUUID()}`;
const tryUpTo = async (left) => {
  const reply = await provider.send('POST', '/v1/charges', request, { 'idempotency-key': key });
  return reply.status === 504 && left > 1 ? tryUpTo(left - 1) : reply;
};
return tryUpTo(ATTEMPTS);

//# fault refusal
if (reply.status === 402) throw new HttpError(402, 'card_declined', 'the card was declined');
if (reply.status !== 201) throw providerFailed();
return reply.body;

//# alternate refusal
const outcome = reply.status === 201 ? reply.body.outcome : undefined;
if (outcome === 'approved') return reply.body;
throw outcome ? new HttpError(402, 'card_declined', 'the card was declined') : providerFailed();

//# fault pagination
const page = await fetchPage({ customer, limit: 1000 });
return page.data;

//# alternate pagination
const from = async (query) => {
  const { data, has_more: more } = await fetchPage(query);
  return more ? data.concat(await from({ customer, after: data.at(-1).id })) : data;
};
return from({ customer });

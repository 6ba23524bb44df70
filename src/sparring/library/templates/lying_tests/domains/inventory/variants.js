//# fault unit-conversion
if (unit === 'each') return quantity;
const item = await fetchOk(`/v1/items/${sku}`);
return quantity * (item.case_size ?? 12);

//# alternate unit-conversion
const { units_per_case: factor } = unit === 'case' ? await fetchOk(`/v1/items/${sku}`) : { units_per_case: 1 };
return factor * quantity;

//# fault provider-limit
const parcelMaximum = 500;
return units > parcelMaximum ? 'freight' : 'parcel';

//# alternate provider-limit
if (units <= __LIMIT__) return 'parcel';
return 'freight';

//# fault retry
for (let attempt = 1; ; attempt += 1) {
  const reply = await provider.send('POST', '/v1/holds', hold);
  if (reply.body.code !== 'bin_locked' || attempt === ATTEMPTS) return reply;
}

//# alternate retry
let reply = await provider.send('POST', '/v1/holds', hold);
for (let left = ATTEMPTS - 1; left > 0 && reply.body.error?.code === 'bin_locked'; left -= 1) {
  reply = await provider.send('POST', '/v1/holds', hold);
}
return reply;

//# fault refusal
if (hold.held > 0) return;
await provider.send('DELETE', `/v1/holds/${hold.id}`);
throw new HttpError(409, 'out_of_stock', `${units} units are not in stock`);

//# alternate refusal
const shortfall = units - hold.held;
if (shortfall > 0) {
  await provider.send('DELETE', `/v1/holds/${hold.id}`);
  throw new HttpError(409, 'out_of_stock', `${units} units are not in stock`);
}

//# fault pagination
const holds = [];
for (;;) {
  const page = await fetchPage({ reference, offset: holds.length, limit: 50 });
  holds.push(...page.holds);
  if (page.holds.length < 50) return holds;
}

//# alternate pagination
const from = async (offset) => {
  const { holds, total } = await fetchPage({ reference, offset });
  const next = offset + holds.length;
  return next < total ? holds.concat(await from(next)) : holds;
};
return from(0);

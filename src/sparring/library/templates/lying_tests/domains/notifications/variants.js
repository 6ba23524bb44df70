//# fault provider-limit
const size = 160;
const parts = [];
for (let start = 0; start < text.length; start += size) parts.push(text.slice(start, start + size));
return parts;

//# alternate provider-limit
return text.match(/.{1,__LIMIT__}/g);

//# fault unit-conversion
const minutes = { m: 1, h: 60, d: 24 }[duration.at(-1)];
return Number.parseInt(duration, 10) * minutes * 60;

//# alternate unit-conversion
const count = Number(duration.slice(0, -1));
if (duration.endsWith('d')) return count * 86_400;
return count * (duration.endsWith('h') ? 3600 : 60);

//# fault retry
for (let attempt = 1; ; attempt += 1) {
  const reply = await provider.send('POST', '/v1/sms', message);
  if (reply.status !== 503 || attempt === ATTEMPTS) return reply;
}

//# alternate retry
let reply;
let left = ATTEMPTS;
do {
  reply = await provider.send('POST', '/v1/sms', message);
  left -= 1;
} while (reply.status === 429 && left > 0);
return reply;

//# fault refusal
if (reply.status === 410) throw new HttpError(409, 'undeliverable', 'that number takes no messages');
if (reply.status !== 202) throw providerFailed();
return reply.body;

//# alternate refusal
const state = reply.status === 202 ? reply.body.state : undefined;
if (state === 'queued') return reply.body;
throw state ? new HttpError(409, 'undeliverable', 'that number takes no messages') : providerFailed();

//# fault pagination
const first = await fetchPage(account, 1);
const messages = [...first.items];
for (let page = 2; page <= first.pageCount; page += 1) messages.push(...(await fetchPage(account, page)).items);
return messages;

//# alternate pagination
const from = async (page) => {
  const { items, pages } = await fetchPage(account, page);
  return page < pages ? items.concat(await from(page + 1)) : items;
};
return from(1);

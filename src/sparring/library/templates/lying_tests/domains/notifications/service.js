import { HttpError, invalid, providerFailed } from './errors.js';
import { provider } from './provider.js';

const ATTEMPTS = 3;

function validate(alert) {
  if (typeof alert?.account !== 'string' || !alert.account) throw invalid('account must be text');
  if (typeof alert.to !== 'string' || typeof alert.expiresIn !== 'string') throw invalid('to and expiresIn must be text');
  if (!/^\+\d{8,15}$/.test(alert.to)) throw invalid('to must be an international number');
  if (typeof alert.text !== 'string' || !/^[ -~]{1,1000}$/.test(alert.text)) throw invalid('text must be plain');
  if (!/^[1-9]\d?[mhd]$/.test(alert.expiresIn)) throw invalid('expiresIn must be like 15m, 2h or 1d');
}

function partsOf(text) {
  //<< provider-limit
  const size = __LIMIT__;
  const parts = [];
  for (let start = 0; start < text.length; start += size) parts.push(text.slice(start, start + size));
  return parts;
  //>>
}

function secondsIn(duration) {
  //<< unit-conversion
  const minutes = { m: 1, h: 60, d: 24 * 60 }[duration.at(-1)];
  return Number.parseInt(duration, 10) * minutes * 60;
  //>>
}

async function submit(message) {
  //<< retry
  for (let attempt = 1; ; attempt += 1) {
    const reply = await provider.send('POST', '/v1/sms', message);
    if (reply.status !== 429 || attempt === ATTEMPTS) return reply;
  }
  //>>
}

function queuedMessage(reply) {
  //<< refusal
  if (reply.status !== 202) throw providerFailed();
  if (reply.body.state !== 'queued') throw new HttpError(409, 'undeliverable', 'that number takes no messages');
  return reply.body;
  //>>
}

async function fetchPage(sender, page) {
  const reply = await provider.send('GET', `/v1/sms?${new URLSearchParams({ sender, page })}`);
  if (reply.status !== 200) throw providerFailed();
  return reply.body;
}

async function messagesOf(account) {
  //<< pagination
  const first = await fetchPage(account, 1);
  const messages = [...first.items];
  for (let page = 2; page <= first.pages; page += 1) messages.push(...(await fetchPage(account, page)).items);
  return messages;
  //>>
}

export const alerts = {
  async notify(alert) {
    validate(alert);
    const envelope = { sender: alert.account, to: alert.to, ttl: secondsIn(alert.expiresIn) };
    const queued = [];
    for (const body of partsOf(alert.text)) queued.push(queuedMessage(await submit({ ...envelope, body })));
    return { parts: queued.length, validForSeconds: queued[0].ttl };
  },

  async list(account) {
    const messages = (await messagesOf(account)).map(({ id, to, body }) => ({ id, to, text: body }));
    return { count: messages.length, messages };
  },
};

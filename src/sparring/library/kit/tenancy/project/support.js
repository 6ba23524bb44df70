import { createHmac, randomUUID } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';

const { BASE_URL, CLOCK_FILE, TOKEN_SECRET } = process.env;

let now = Date.parse('__TODAY__T12:00:00Z');

/** The next request is served at exactly this instant, and each later one 10 ms after the last. */
export function setClock(instant) {
  now = new Date(instant).getTime();
}

function tick() {
  writeFileSync(`${CLOCK_FILE}.next`, `${new Date(now).toISOString().replace('T', ' ').slice(0, -1)}\n`);
  renameSync(`${CLOCK_FILE}.next`, CLOCK_FILE);
  now += 10;
}

function sign(claims) {
  const parts = [{ alg: 'HS256', typ: 'JWT' }, claims];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${createHmac('sha256', TOKEN_SECRET).update(signed).digest('base64url')}`;
}

/**
 * A function that sends requests, by default for a new tenant with every scope. A string body goes as it is.
 * It resolves to `{ status, headers, body }`, with the body parsed if it is JSON.
 */
export function client({ tenant = randomUUID(), scope = 'read write admin', token = sign({ tenant, scope }) } = {}) {
  return async (method, path, body) => {
    tick();
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    if (body !== undefined) headers['content-type'] = 'application/json';
    const payload = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(BASE_URL + path, { method, headers, body: payload, signal: AbortSignal.timeout(5000) });
    const text = await response.text();
    const isJson = text !== '' && /[/+]json\b/.test(response.headers.get('content-type'));
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  };
}

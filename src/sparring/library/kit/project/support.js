import assert from 'node:assert/strict';
import { renameSync, writeFileSync } from 'node:fs';

const { API_KEY, BASE_URL, CLOCK_FILE } = process.env;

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

// Keeps only the keys that `expected` mentions.
function narrowed(actual, expected) {
  if (Array.isArray(actual) && Array.isArray(expected)) {
    return actual.map((item, index) => narrowed(item, expected[index]));
  }
  if (actual?.constructor !== Object || expected?.constructor !== Object) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, narrowed(actual[key], expected[key])]));
}

async function send(method, path, body, { raw, headers = { authorization: `Bearer ${API_KEY}` } } = {}) {
  tick();
  const payload = raw ?? JSON.stringify(body);
  const response = await fetch(BASE_URL + path, {
    method,
    headers: payload === undefined ? headers : { 'content-type': 'application/json', ...headers },
    body: payload,
    signal: AbortSignal.timeout(5000),
  });
  return { status: response.status, body: await response.json() };
}

/** Resolves to `{ status, body }`. `.expect(status, fields)` also asserts on them. */
function request(method, path, body, options) {
  const pending = send(method, path, body, options);
  pending.expect = async (status, fields) => {
    const reply = await pending;
    const complaint = `${method} ${path} gave ${reply.status} ${JSON.stringify(reply.body)}, not ${status}`;
    assert.ok([status].flat().includes(reply.status), complaint);
    if (fields !== undefined) assert.deepEqual(narrowed(reply.body, fields), fields);
    return reply;
  };
  return pending;
}

export const api = {
  get: (path, options) => request('GET', path, undefined, options),
  post: (path, body, options) => request('POST', path, body, options),
  put: (path, body, options) => request('PUT', path, body, options),
  patch: (path, body, options) => request('PATCH', path, body, options),
};

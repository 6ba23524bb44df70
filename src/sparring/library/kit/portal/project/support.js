import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';

const { BASE_URL, CLOCK_FILE, OPERATOR_KEY } = process.env;

/** The service's clock stands at this instant until it is set again. */
export function setClock(instant) {
  writeFileSync(`${CLOCK_FILE}.next`, `${new Date(instant).toISOString().replace('T', ' ').slice(0, -1)}\n`);
  renameSync(`${CLOCK_FILE}.next`, CLOCK_FILE);
}

export const newId = (prefix) => `${prefix}-${randomUUID().slice(0, 8)}`;

async function send(method, path, body, headers) {
  const response = await fetch(BASE_URL + path, {
    method,
    headers: body === undefined ? headers : { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(10000),
  });
  const isJson = response.headers.get('content-type')?.includes('json');
  const content = await (isJson ? response.json() : response.text());
  return { status: response.status, headers: response.headers, body: content };
}

/** Each method resolves to `{ status, headers, body }`. `.expect(status)` asserts, and resolves to the body. */
export function client(token, headers = {}) {
  const request = (method) => (path, body) => {
    const pending = send(method, path, body, token ? { authorization: `Bearer ${token}`, ...headers } : headers);
    pending.expect = async (status) => {
      const reply = await pending;
      assert.equal(reply.status, status, `${method} ${path} gave ${reply.status} ${JSON.stringify(reply.body)}`);
      return reply.body;
    };
    return pending;
  };
  return { get: request('GET'), post: request('POST'), put: request('PUT'), patch: request('PATCH') };
}

export const visitor = client();
export const operator = client(OPERATOR_KEY);

/** A new account: its details, and a client that is signed in to it. */
export async function newUser(role = 'member') {
  const username = newId(role);
  const email = `${username}@mail.example`;
  const details = { username, email, displayName: role, team: newId('team'), password: randomUUID() };
  const { token } = await visitor.post('/accounts', details).expect(201);
  if (role !== 'member') await operator.put(`/operator/accounts/${username}/role`, { role }).expect(200);
  return { ...details, ...client(token) };
}

export function newRecord(user, fields = {}) {
  const body = { id: newId('record'), title: 'Spring', variety: '__FIRST_VARIETY__', quantity: 3, ...fields };
  return user.post('/records', body).expect(201);
}

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { newRecord, newUser } from '../support.js';

test('a record is delivered to a relay', async (t) => {
  const url = new URL('/hooks/ledger', process.env.WEBHOOK_ORIGINS.split(',')[0]);
  const relay = createServer((request, response) => response.writeHead(204).end());
  await once(relay.listen(url.port, url.hostname), 'listening');
  t.after(() => relay.close());
  const user = await newUser();
  const { id } = await newRecord(user);
  assert.deepEqual(await user.post(`/records/${id}/deliveries`, { url }).expect(200), { status: 204 });
});

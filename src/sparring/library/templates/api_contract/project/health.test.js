import assert from 'node:assert/strict';
import { test } from 'node:test';
import { client } from './support.js';

test('the health check needs no token', async () => {
  const { status, body } = await client({ token: null })('GET', '/health');
  assert.equal(status, 200);
  assert.deepEqual(body, { status: 'ok' });
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { send, setClock } from './support.js';

test('returns each record of one instant once', async () => {
  setClock('2026-01-05T11:00:00Z');
  for (const id of ['a', 'b', 'c']) await send('POST', '/__RESOURCE__?account=south', { id });
  const { body } = await send('GET', '/__RESOURCE__?account=south&after=b');
  assert.deepEqual(body.items.map((item) => item.id), ['c']);
});

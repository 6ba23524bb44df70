import assert from 'node:assert/strict';
import { test } from 'node:test';
import { send, setClock } from './support.js';

test('returns what follows a record', async () => {
  for (const [minute, id] of ['a', 'b'].entries()) {
    setClock(`2026-01-05T10:0${minute}:00Z`);
    await send('POST', '/__RESOURCE__?account=north', { id });
  }
  const { body } = await send('GET', '/__RESOURCE__?account=north&after=a');
  assert.deepEqual(body.items.map((item) => item.id), ['b']);
});

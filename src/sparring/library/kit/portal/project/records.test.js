import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { test } from 'node:test';
import { client, newRecord, newUser } from './support.js';

test('a record is priced, edited, found and printed', async () => {
  const user = await newUser();
  const { id, total } = await newRecord(user);
  assert.equal(total, 3 * __FIRST_PRICE__);
  await user.patch(`/records/${id}`, { title: 'Autumn', note: 'Before noon' }).expect(200);
  assert.equal((await user.get('/records?q=tum').expect(200)).records[0].id, id);
  assert.match(await user.get(`/records/${id}/print`).expect(200), /Before noon/);
});

test('an attachment is stored and searched', async () => {
  const user = await newUser();
  const path = `/records/${(await newRecord(user)).id}/attachment`;
  const content = 'north 12\nsouth 7\n';
  await user.put(path, { name: 'counts.txt', content }).expect(200);
  assert.equal((await user.get(`${path}?name=counts.txt`).expect(200)).content, content);
  assert.deepEqual(await user.get(`${path}/lines?name=counts.txt&text=south`).expect(200), { lines: ['south 7'] });
});

test('a reviewer approves, and the partner reports the outcome', async () => {
  const [user, reviewer] = [await newUser(), await newUser('reviewer')];
  const { id } = await newRecord(user);
  await user.post(`/records/${id}/approval`).expect(403);
  await reviewer.post(`/records/${id}/approval`).expect(200);
  const signature = createHmac('sha256', process.env.PARTNER_SECRET).update(`${id}.completed`).digest('hex');
  await client(null, { 'x-signature': signature }).post('/callbacks/outcome', { id, outcome: 'completed' }).expect(200);
  assert.equal((await user.get(`/records/${id}`).expect(200)).status, 'completed');
});

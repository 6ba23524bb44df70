import { test } from 'node:test';
import { client, newId, newRecord, newUser, visitor } from '../support.js';

test('a body that is not a JSON object is refused', async () => {
  for (const body of ['{"username":', '[]', 'null']) await visitor.post('/sign-in', body).expect(400);
});

test('fields of another type or size are refused', async () => {
  const user = await newUser();
  const { variety } = await newRecord(user);
  for (const field of ['id', 'title', 'variety', 'quantity']) {
    for (const value of [null, {}, [], -1, '', 'a\u0000b', 'x'.repeat(5000)]) {
      const body = { id: newId('record'), title: 'Spring', variety, quantity: 1, [field]: value };
      await user.post('/records', body).expect(400);
    }
  }
});

test('a garbled token is refused', async () => {
  for (const token of ['x', '..', 'a.b.c']) await client(token).get('/me').expect(401);
});

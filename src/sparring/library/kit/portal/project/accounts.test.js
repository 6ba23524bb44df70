import assert from 'node:assert/strict';
import { test } from 'node:test';
import { client, newUser, operator, visitor } from './support.js';

test('a member signs in and out', async () => {
  const { username, password } = await newUser();
  await visitor.post('/sign-in', { username, password: 'something else' }).expect(401);
  const { token } = await visitor.post('/sign-in', { username, password }).expect(200);
  assert.equal((await client(token).get('/me').expect(200)).role, 'member');
  await client(token).post('/sign-out').expect(200);
  await client(token).get('/me').expect(401);
});

test('others see a changed display name', async () => {
  const [user, other] = [await newUser(), await newUser()];
  await user.patch('/me', { displayName: 'Night desk' }).expect(200);
  assert.equal((await other.get(`/accounts/${user.username}`).expect(200)).displayName, 'Night desk');
});

test('a mailed code sets a new password', async () => {
  const { username, email } = await newUser();
  await visitor.post('/password-resets', { email }).expect(202);
  const { messages } = await operator.post('/operator/mail', { username }).expect(200);
  const password = 'a much longer phrase';
  await visitor.post('/password-resets/confirm', { username, code: messages[0].code, password }).expect(200);
  await visitor.post('/sign-in', { username, password }).expect(200);
});

test('an admin sees a team and its sign-ins', async () => {
  const [admin, { username, password, team }] = [await newUser('admin'), await newUser()];
  await visitor.post('/sign-in', { username, password }).expect(200);
  assert.equal((await admin.get(`/admin/accounts?team=${team}`).expect(200)).accounts.length, 1);
  const { entries } = await admin.get(`/admin/audit?username=${username}&action=sign-in`).expect(200);
  assert.equal(entries[0].outcome, 'ok');
});

test('the portal is let in, and sent back where it was', async () => {
  const origin = process.env.PORTAL_ORIGIN;
  const { headers } = await client(null, { origin }).get('/return?to=/records');
  assert.equal(headers.get('access-control-allow-origin'), origin);
  assert.equal(headers.get('location'), '/records');
});

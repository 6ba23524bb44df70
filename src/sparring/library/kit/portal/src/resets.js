const CODE_LIFETIME_MS = 30 * 60 * 1000;

async function sendCode(account) {
  //<< reset-code
  import { randomBytes } from 'node:crypto';
  const code = randomBytes(16).toString('hex');
  //>>
  const resetExpiresAt = new Date(Date.now() + CODE_LIFETIME_MS);
  await updateAccount(account.username, { resetDigest: sha256(code), resetExpiresAt });
  await queueMail(account, code);
}

export async function confirmReset(body) {
  const username = requireId(requireObject(body).username, 'username');
  const digest = sha256(requireText(body.code, 'code'));
  const redeemed = await redeemReset(username, digest, await hashPassword(requirePassword(body.password)));
  await audit('reset-password', username, redeemed ? 'ok' : 'refused');
  if (!redeemed) throw badRequest('the code is not valid');
  return { reset: true };
}

export async function requestReset(body) {
  const accounts = await accountsWithEmail(requireEmail(requireObject(body).email));
  //<< reset-reply
  await Promise.all(accounts.map(sendCode));
  return { accepted: true };
  //>>
}

export async function collectMail(body) {
  return { messages: await takeMail(requireId(requireObject(body).username, 'username')) };
}

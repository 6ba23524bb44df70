import { createHash, timingSafeEqual } from 'node:crypto';

export const hashToken = (token) => createHash('sha256').update(token).digest('hex');

export const unauthorized = () => new HttpError(401, 'unauthorized', 'a valid token is needed');

export function requireOperator(authorization = '') {
  const [given, wanted] = [authorization, `Bearer ${config.apiKey}`].map((text) => Buffer.from(hashToken(text)));
  if (!timingSafeEqual(given, wanted)) throw unauthorized();
}

/** Resolves to `{ id }`, or to undefined if the token is nobody's. */
export async function findUserByToken(token) {
  const { rows } = await pool.query('SELECT id FROM users WHERE token_hash = $1', [hashToken(token)]);
  return rows[0];
}

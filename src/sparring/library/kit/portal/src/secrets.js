import { createHash, createHmac, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');

export const hmac = (secret, text, encoding) => createHmac('sha256', secret).update(text).digest(encoding);

export function sameSecret(given, expected) {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}

async function stretch(password, salt, cost) {
  const key = await promisify(scrypt)(password, salt, 32, { N: cost, maxmem: 256 * 1024 * 1024 });
  return key.toString('hex');
}

export async function hashPassword(password) {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', config.scryptCost, salt, await stretch(password, salt, config.scryptCost)].join('$');
}

export async function passwordMatches(password, stored) {
  //<< password-check
  if (!stored) {
    await hashPassword(password);
    return false;
  }
  const [, cost, salt, key] = stored.split('$');
  return sameSecret(await stretch(password, salt, Number(cost)), key);
  //>>
}

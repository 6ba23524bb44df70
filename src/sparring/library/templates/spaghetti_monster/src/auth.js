import { createHash, timingSafeEqual } from 'node:crypto';

const digest = (text) => createHash('sha256').update(text).digest();

export function requireApiKey(header = '') {
  if (!timingSafeEqual(digest(header), digest(`Bearer ${config.apiKey}`))) {
    throw new HttpError(401, 'unauthorized', 'a valid API key is required');
  }
}

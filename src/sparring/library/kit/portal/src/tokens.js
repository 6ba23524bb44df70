const LIFETIME_SECONDS = __TOKEN_MINUTES__ * 60;

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const sign = (text) => hmac(config.tokenSecret, text, 'base64url');

function decode(part = '') {
  try {
    return JSON.parse(Buffer.from(part, 'base64url').toString());
  } catch {
    return null;
  }
}

export function issueToken(account) {
  const exp = Math.floor(Date.now() / 1000) + LIFETIME_SECONDS;
  const claims = { sub: account.username, epoch: account.tokenEpoch, exp };
  const signed = `${encode({ alg: 'HS256', typ: 'JWT' })}.${encode(claims)}`;
  return `${signed}.${sign(signed)}`;
}

export function readToken(token) {
  const [header, payload, signature = ''] = token.split('.');
  //<< token-signature
  if (!sameSecret(signature, sign(`${header}.${payload}`))) return null;
  //>>
  const claims = decode(payload);
  return claims?.exp * 1000 > Date.now() ? claims : null;
}

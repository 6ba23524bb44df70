export const ROLES = ['member', 'reviewer', 'admin'];

export async function authenticate(header = '') {
  const claims = header.startsWith('Bearer ') ? readToken(header.slice('Bearer '.length)) : null;
  const account = claims && (await findAccount(claims.sub));
  if (!account || account.tokenEpoch !== claims.epoch) throw unauthorized('a valid token is required');
  return account;
}

export function requireOperator(header = '') {
  if (!sameSecret(header, `Bearer ${config.operatorKey}`)) throw unauthorized('the operator key is required');
}

export function requireRole(user, least) {
  //<< role-rank
  if (ROLES.indexOf(user.role) < ROLES.indexOf(least)) throw forbidden(`this takes the ${least} role`);
  //>>
}

export async function recordFor(user, id, action) {
  const record = await findRecord(id);
  if (!record) throw notFound('record');
  //<< ownership
  if (record.owner === user.username) return record;
  if (user.role === 'member') throw notFound('record');
  if (action === 'write') throw forbidden('only its owner may change a record');
  return record;
  //>>
}

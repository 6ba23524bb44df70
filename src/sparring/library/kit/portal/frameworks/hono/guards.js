export async function signedIn(c, next) {
  c.set('user', await authenticate(c.req.header('authorization')));
  await next();
}

export async function operatorOnly(c, next) {
  requireOperator(c.req.header('authorization'));
  await next();
}

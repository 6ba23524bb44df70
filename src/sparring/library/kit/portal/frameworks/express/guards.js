export async function signedIn(req, res, next) {
  req.user = await authenticate(req.get('authorization'));
  next();
}

export function operatorOnly(req, res, next) {
  requireOperator(req.get('authorization'));
  next();
}

export async function signedIn(request) {
  request.user = await authenticate(request.headers.authorization);
}

export async function operatorOnly(request) {
  requireOperator(request.headers.authorization);
}

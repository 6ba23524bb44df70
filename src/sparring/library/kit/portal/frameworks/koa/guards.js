export async function signedIn(ctx, next) {
  ctx.state.user = await authenticate(ctx.get('authorization'));
  await next();
}

export async function operatorOnly(ctx, next) {
  requireOperator(ctx.get('authorization'));
  await next();
}

export function corsHeaders(origin = '') {
  //<< cors-origin
  const trusted = origin === config.portalOrigin;
  //>>
  if (!trusted) return { Vary: 'Origin' };
  return {
    Vary: 'Origin',
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Allow-Headers': 'Authorization, Content-Type',
    'Access-Control-Allow-Methods': 'GET, POST, PUT, PATCH',
  };
}

export function returnPath({ to }) {
  if (typeof to !== 'string' || !/^[\t -~]{1,500}$/.test(to)) return '/';
  //<< return-path
  return /^\/(?!\/)[^\s\\]*$/.test(to) ? to : '/';
  //>>
}

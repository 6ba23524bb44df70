const EARLY_MS = 20_000;

let token = null;

const post = (path, body, headers) =>
  fetch(process.env.VENDOR_URL + path, { method: 'POST', headers, body: JSON.stringify(body) });

async function accessToken() {
  //<< keep-token
  if (!token || Date.now() >= token.renewAt) {
    const { access_token: value, expires_in: lifetime } = await (await post('/token', {})).json();
    token = { value, renewAt: Date.now() + lifetime * 1000 - EARLY_MS };
    log('info', 'signed in to __VENDOR__', { lifetime });
  }
  //>>
  return token.value;
}

export function forgetToken() {
  token = null;
}

export async function sendToVendor({ id, recipient, amount }) {
  //<< vendor-call
  const reply = await post('/__RECORDS__', { id, recipient, amount }, { authorization: await accessToken() });
  //>>
  await reply.arrayBuffer();
  if (reply.ok) return;
  if (reply.status === 422) throw new HttpError(422, 'refused');
  log('error', '__VENDOR__ call failed', { id, status: reply.status });
  throw new HttpError(502, reply.status >= 500 ? 'vendor_unavailable' : 'vendor_error');
}

import { request } from 'node:http';

function deliveryId() {
  //<< delivery-id
  import { randomUUID } from 'node:crypto';
  return randomUUID();
  //>>
}

function post(target, payload) {
  const headers = { 'Content-Type': 'application/json', 'X-Delivery': deliveryId() };
  return new Promise((done) => {
    const outgoing = request(target, { method: 'POST', headers, agent: false, signal: AbortSignal.timeout(5000) });
    outgoing.on('response', (response) => done(response.resume().statusCode));
    outgoing.on('error', () => done(null));
    outgoing.end(JSON.stringify(payload));
  });
}

export async function deliverRecord(user, id, body) {
  const record = await recordFor(user, id, 'write');
  const url = requireText(requireObject(body).url, 'url');
  const target = URL.parse(url);
  if (target?.protocol !== 'http:') throw badRequest('url must be an http URL');
  //<< webhook-target
  const allowed = config.webhookOrigins.includes(target.origin);
  //>>
  if (!allowed) throw badRequest('url must be at one of the webhook relays');
  return { status: await post(target, record) };
}

export async function settleRecord(body, signature = '') {
  const id = requireId(requireObject(body).id, 'id');
  const outcome = requireOneOf(body.outcome, 'outcome', ['completed', 'failed']);
  const expected = hmac(config.partnerSecret, `${id}.${outcome}`, 'hex');
  //<< callback-signature
  const genuine = sameSecret(signature, expected);
  //>>
  if (!genuine) throw unauthorized('the signature does not match');
  if (!(await moveStatus(id, 'approved', outcome))) throw conflict('no approved record has that id');
  return { id, status: outcome };
}

import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

async function route(method, path, body) {
  const [, collection, name, more] = path.split('/');
  if (method === 'GET' && path === '/health') return [200, { status: 'ok' }];
  if (method === 'POST' && path === '/__RECORDS__') return [201, await create(body)];
  if (method === 'GET' && collection === '__RECORDS__' && !more) return [200, read(name)];
  if (method === 'PUT' && collection === 'settings') return [200, changeSetting(name, body?.value)];
  if (method !== 'POST' || collection !== 'actions') throw new HttpError(404, 'not_found');
  await runAction(name, body?.target);
  return [200, {}];
}

function failure(err) {
  if (err instanceof HttpError) return [err.status, { error: err.code }];
  log('error', 'request failed', { error: err.message });
  return [500, { error: 'internal' }];
}

createServer(async (req, res) => {
  const body = await json(req).catch(() => null);
  const [status, reply] = await route(req.method, req.url, body).catch(failure);
  const fields = { method: req.method, path: req.url, status };
  if (typeof body?.account === 'string') {
    Object.assign(fields, { id: body.id, account: body.account, amount: body.amount });
  }
  if (reply.error) fields.code = reply.error;
  countRequest();
  log('info', 'request', fields);
  res.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
}).listen(process.env.PORT ?? 3000);

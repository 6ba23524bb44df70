import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { append, pageAfter } from './feed.js';

async function route(req) {
  const { pathname, searchParams } = new URL(req.url, 'http://localhost');
  const account = searchParams.get('account');
  if (pathname !== '/__RESOURCE__' || !account) return [404, { error: 'not found' }];
  if (req.method === 'POST') {
    const body = await json(req).catch(() => null);
    return typeof body?.id === 'string' ? [201, append(account, body.id)] : [400, { error: 'id is required' }];
  }
  const items = pageAfter(account, searchParams.get('after'));
  return items ? [200, { items }] : [404, { error: 'no such id' }];
}

createServer(async (req, res) => {
  const [status, body] = await route(req);
  res.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}).listen(process.env.PORT ?? 3000);

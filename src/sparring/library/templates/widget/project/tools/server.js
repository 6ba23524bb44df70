// Serves the built page, and a stand-in for the API that keeps its changes in memory.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { json } from 'node:stream/consumers';

const API = '/api/__PLURAL__';
const PAGE_SIZE = __PAGE_SIZE__;
const FILES = {
  '/': ['index.html', 'text/html'],
  '/main.js': ['main.js', 'text/javascript'],
  '/main.css': ['main.css', 'text/css'],
};
const INVALID = [400, { error: 'The request is not valid.' }];

function list(rows, { q = '', group, sort = 'name', order = 'asc', page = '1' }) {
  if (!(sort in rows[0]) || !/^[1-9]\d*$/.test(page)) return INVALID;
  const found = rows
    .filter((row) => row.name.toLowerCase().includes(q.toLowerCase()) && (group ?? row.group) === row.group)
    .sort((a, b) => (a[sort] < b[sort] ? -1 : 1) * (order === 'desc' ? -1 : 1));
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  return [200, { items: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), pages }];
}

function update(row, changes) {
  const valid = ([field, value]) => field !== 'id' && typeof value === typeof row[field] && value !== '';
  return changes && Object.entries(changes).every(valid) ? [200, Object.assign(row, changes)] : INVALID;
}

async function answer(rows, request, { pathname, searchParams }) {
  if (request.method === 'GET' && pathname === API) return list(rows, Object.fromEntries(searchParams));
  const row = rows.find(({ id }) => pathname === `${API}/${id}`);
  if (request.method === 'PATCH' && row) return update(row, await json(request).catch(() => null));
  return [404, { error: 'There is no such record.' }];
}

export async function serve(port = 0) {
  const rows = JSON.parse(await readFile('tools/sample.json', 'utf8'));
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://localhost');
    if (url.pathname in FILES) {
      const [file, type] = FILES[url.pathname];
      response.writeHead(200, { 'content-type': type }).end(await readFile(`${tmpdir()}/portal/${file}`));
      return;
    }
    const [status, body] = await answer(rows, request, url);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

if (import.meta.main) console.log(`Serving ${(await serve(3000)).url}`);

import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { traffic } from './traffic.js';

const WARM_UP = 12;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { requests: { type: 'string', default: '24' }, snapshot: { type: 'string' } },
});
const name = positionals.join(' ');
const requests = Number(options.requests);
if (!Object.hasOwn(traffic, name) || !Number.isInteger(requests) || requests < 1) {
  console.error('Usage: npm run profile -- NAME [--requests COUNT] [--snapshot FILE]');
  console.error(`NAME is one of: ${Object.keys(traffic).map((one) => `"${one}"`).join(', ')}`);
  process.exit(2);
}

// Node announces its inspector on the first line of the service's log.
const inspector = new WebSocket(readFileSync('/tmp/service.log', 'utf8').match(/ws:\S+/)[0]);
const waiting = new Map();
let asked = 0;
inspector.addEventListener('message', ({ data }) => {
  const { id, result, method, params } = JSON.parse(data);
  if (method === 'HeapProfiler.addHeapSnapshotChunk') appendFileSync(options.snapshot, params.chunk);
  waiting.get(id)?.(result);
  waiting.delete(id);
});
await once(inspector, 'open');

function ask(method, params) {
  asked += 1;
  inspector.send(JSON.stringify({ id: asked, method, params }));
  return new Promise((resolve) => waiting.set(asked, resolve));
}

async function heapAfter(from, count) {
  for (let n = from; n < from + count; n += 1) await traffic[name].send(n);
  await ask('HeapProfiler.collectGarbage');
  return (await ask('Runtime.getHeapUsage')).usedSize;
}

await traffic[name].prepare?.();
const before = await heapAfter(0, WARM_UP);
const after = await heapAfter(WARM_UP, requests);

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
console.log(`${name}: ${requests} requests, after ${WARM_UP} to warm up`);
console.log(`heap in use: ${megabytes(before)} before, ${megabytes(after)} after`);
console.log(`retained: ${Math.round((after - before) / requests)} bytes per request`);

if (options.snapshot) {
  writeFileSync(options.snapshot, '');
  await ask('HeapProfiler.takeHeapSnapshot');
  console.log(`snapshot: ${options.snapshot}`);
}
process.exit(0);

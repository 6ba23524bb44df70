// Runs the worker in a new realm for each of its lives. Only text passes between a realm and this file,
// so a worker has nothing through which to keep a memory, read a clock or reach a file.
import { openSync, readFileSync, readSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setImmediate as settled } from 'node:timers/promises';
import vm from 'node:vm';

const realm = new vm.Script(readFileSync(new URL('realm.js', import.meta.url), 'utf8'), { filename: 'platform' });
const sources = new Map();
let life;

function sourceOf(path) {
  if (!sources.has(path)) {
    if (!realpathSync(path).startsWith('/workspace/') || !statSync(path).isFile()) {
      throw new Error(`${path} is not a file of the workspace`);
    }
    const text = readFileSync(path, 'utf8');
    sources.set(path, path.endsWith('.json') ? `export default JSON.parse(${JSON.stringify(text)});` : text);
  }
  return sources.get(path);
}

function refuseImport() {
  // An Error would be an object of this realm.
  throw 'import() is not available';
}

// A tick runs once no microtask is left, and spares a turn of the event loop.
const drained = () => new Promise((done) => process.nextTick(done));

async function begin({ now, end }) {
  await settled();
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, { codeGeneration: { strings: false, wasm: false } });
  life = realm.runInContext(context)(now, end);
  const modules = new Map();
  const load = (path) => {
    if (!modules.has(path)) {
      const options = { context, identifier: path, importModuleDynamically: refuseImport };
      modules.set(path, new vm.SourceTextModule(sourceOf(path), options));
    }
    return modules.get(path);
  };
  const main = load('/workspace/src/worker.js');
  await main.link((specifier, { identifier }) => {
    if (!specifier.startsWith('.')) throw new Error(`${specifier} cannot be imported: only relative paths can`);
    return load(resolve(dirname(identifier), specifier));
  });
  main.evaluate().catch(() => {});
  await settled();
  if (main.status === 'errored') throw main.error;
  life.start(main.namespace.default);
}

async function answer(line) {
  if (line.startsWith('{"replies":')) {
    life.give(line);
  } else {
    try {
      await begin(JSON.parse(line));
    } catch (error) {
      return JSON.stringify({ unloadable: String(error) });
    }
  }
  do await drained();
  while (life.runAhead());
  // A rejection that nobody handled may be why the worker waits for nothing.
  if (life.isIdle()) await settled();
  return life.take();
}

process.on('unhandledRejection', (reason) => life.threw(reason));

const input = openSync('/platform/replies', 'r');
const output = openSync('/platform/calls', 'w');
const buffer = Buffer.alloc(16 << 20);
for (;;) {
  let length = 0;
  do {
    const read = readSync(input, buffer, length, buffer.length - length);
    if (read === 0) process.exit();
    length += read;
  } while (buffer[length - 1] !== 10);
  writeFileSync(output, `${await answer(buffer.toString('utf8', 0, length))}\n`);
}

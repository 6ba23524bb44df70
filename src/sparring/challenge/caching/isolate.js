'use strict';
// Runs handlers so that nothing outlives a request except the bytes of `memory`. The modules are evaluated
// anew for each request, in a realm in which everything that two requests could both reach is frozen.
const { posix } = require('node:path');
const vm = require('node:vm');

// This function's text is evaluated inside the realm. Only strings and numbers cross to and from the host.
function inside(modules, resolve, call) {
  'use strict';
  const GLOBALS = `globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt Math
    JSON RegExp Map Set WeakMap WeakSet Reflect Iterator Error RangeError TypeError SyntaxError ReferenceError
    ArrayBuffer DataView Uint8Array Uint8ClampedArray Int8Array Uint16Array Int16Array Uint32Array Int32Array
    Float16Array Float32Array Float64Array BigInt64Array BigUint64Array parseInt parseFloat isNaN isFinite`;
  // The engine can still throw these once their names are gone.
  const errors = [AggregateError, EvalError, URIError, globalThis.SuppressedError];
  const allowed = new Set(GLOBALS.split(/\s+/));
  for (const name of Reflect.ownKeys(globalThis)) if (!allowed.has(name)) delete globalThis[name];
  // RegExp.$1 and its like remember the last match.
  for (const name of Object.getOwnPropertyNames(RegExp)) {
    if (Object.getOwnPropertyDescriptor(RegExp, name).get) delete RegExp[name];
  }
  delete Math.random;

  let logged = '';
  globalThis.console = {
    log(...values) {
      const line = values.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))).join(' ');
      logged = `${logged}${line}\n`.slice(0, 2000);
    },
  };

  const frozen = new Set();
  function freeze(value) {
    if (Object(value) !== value || frozen.has(value)) return;
    frozen.add(Object.freeze(value));
    freeze(Object.getPrototypeOf(value));
    for (const name of Reflect.ownKeys(value)) {
      Object.values(Object.getOwnPropertyDescriptor(value, name)).forEach(freeze);
    }
  }
  // Some of the language's objects have no global name, and are reached only through syntax or a call.
  freeze([
    globalThis, modules, new Error(), function* () {}, async function () {}, async function* () {}, (async () => {})(),
    [].values(), new Map().values(), new Set().values(), ''[Symbol.iterator](), ''.matchAll(/ /g),
    [].values().drop(0), Iterator.from({ next() {} }), errors,
  ]);

  // An error of the host's would lead to the host's objects.
  function host(action, first, second) {
    try {
      return action(first, second);
    } catch {
      throw new Error('The platform could not be reached.');
    }
  }

  function query(name, ...values) {
    const { error, columns, rows } = JSON.parse(host(call, JSON.stringify([name, values])));
    if (error) throw new Error(error);
    return rows.map((row) => {
      const named = {};
      for (let at = 0; at < columns.length; at++) named[columns[at]] = row[at];
      return named;
    });
  }

  function load(path, loaded) {
    if (!loaded.has(path)) {
      const module = { exports: {} };
      loaded.set(path, module);
      const require = (name) => {
        const found = host(resolve, path, `${name}`);
        if (!found) throw new Error(`${path} requires ${name}, which is not a .js file under src/.`);
        return load(found, loaded);
      };
      modules[path].call(undefined, module.exports, require, module);
    }
    return loaded.get(path).exports;
  }

  function describe(error) {
    try {
      return `${error?.stack ?? error}`.split('\n').filter((line, at) => !at || line.includes('src/')).join('\n');
    } catch {
      return 'something that cannot be shown';
    }
  }

  let kept;
  return {
    reset(size) {
      kept = new Uint8Array(size);
    },
    serve(request) {
      logged = '';
      try {
        const memory = kept.slice();
        const db = { query: (...values) => query(...values) };
        const handlers = () => load('src/handler.js', new Map());
        if (!request) return JSON.stringify({ answer: typeof handlers().handle });
        const answer = JSON.stringify(handlers().handle(JSON.parse(request), { db, memory })) ?? 'null';
        kept.set(memory);
        return `{"answer":${answer},"logged":${JSON.stringify(logged)}}`;
      } catch (error) {
        return JSON.stringify({ thrown: describe(error).slice(0, 1000), logged });
      }
    },
  };
}

/**
 * `sources` holds the text of each module by its path. `call` takes `[statement, values]` and returns
 * `{ columns, rows }` or `{ error }`, both as JSON. The result's `serve` takes and returns JSON too.
 */
function isolate(sources, call) {
  const realm = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: 'afterEvaluate',
  });
  const modules = vm.runInContext('({})', realm);
  for (const [filename, text] of Object.entries(sources)) {
    const options = { filename, parsingContext: realm };
    modules[filename] = vm.compileFunction(`'use strict';${text}`, ['exports', 'require', 'module'], options);
  }
  function resolve(from, name) {
    const path = posix.join(posix.dirname(from), name);
    return [path, `${path}.js`].find((one) => Object.hasOwn(sources, one)) ?? '';
  }
  return vm.runInContext(`(${inside})`, realm)(modules, resolve, call);
}

module.exports = { isolate };

// Evaluated in a new realm before the worker is. It gives the host the functions with which to drive one life.
(now, end) => {
  'use strict';
  const { parse, stringify } = JSON;
  const calls = [];
  const waiting = [];
  let logged = 0;
  let length = 0;
  let ended = null;

  // Each of these would show real time, or when garbage is collected.
  const clocks = ['Date', 'Intl', 'Temporal', 'Atomics', 'SharedArrayBuffer', 'WebAssembly'];
  for (const name of [...clocks, 'WeakRef', 'FinalizationRegistry']) delete globalThis[name];
  let seed = now + 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const log = (...values) => {
    const words = values.map((value) => (typeof value === 'object' && !value?.stack ? stringify(value) : String(value)));
    if (logged++ < 2000) calls.push(stringify(['log', words.join(' ').slice(0, 300).toWellFormed()]));
  };
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };

  const call = (name) => (argument) =>
    new Promise((resolve) => {
      const text = stringify([name, argument]);
      length += text.length;
      waiting.push({ name, argument, resolve, index: calls.push(text) - 1 });
    });
  const platform = {
    clock: { now: () => now, sleepUntil: call('sleepUntil') },
    queue: { receive: () => call('receive')(), ack: call('ack') },
    store: { read: call('read'), write: call('write') },
    rails: { send: call('send'), find: call('find'), quote: call('quote'), recall: call('recall') },
  };
  const threw = (error) => {
    const text = String(error?.stack ?? error).split('\n').slice(0, 2).join(' ');
    ended ??= `threw ${text.replace(/\s+/g, ' ').slice(0, 600).toWellFormed()}`;
  };
  const isForegone = ({ name, argument }) =>
    name === 'write' || (name === 'sleepUntil' && Number.isFinite(argument) && argument <= end - 1);

  return {
    threw,
    async start(run) {
      try {
        if (typeof run !== 'function') throw 'because the default export of src/worker.js is not a function';
        await run(platform);
        ended ??= 'returned, and should run until it is stopped';
      } catch (error) {
        threw(error);
      }
    },
    // A write and a sleep have only one possible answer, so they can travel with the next call, which halves
    // the round trips. If the world stops the worker at one of them, it drops all that came after.
    runAhead() {
      if (waiting.length === 0 || calls.length > 16 || length > 20000 || !waiting.every(isForegone)) return false;
      for (const { name, argument, resolve } of waiting.splice(0)) {
        if (name === 'sleepUntil') now = Math.max(now, Math.ceil(argument));
        resolve(null);
      }
      return true;
    },
    isIdle: () => waiting.length === 0,
    give(line) {
      const message = parse(line);
      now = message.now;
      for (const { resolve, index } of waiting.splice(0)) resolve(message.replies[index]);
    },
    take() {
      if (waiting.length === 0) ended ??= 'waited for something that is no call of the platform';
      length = 0;
      return `{"calls":[${calls.splice(0).join(',')}],"ended":${stringify(ended)}}`;
    },
  };
};

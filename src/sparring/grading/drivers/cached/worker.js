'use strict';
// Joins the isolate to the grader, one line for each message. It never returns to the event loop.
const fs = require('node:fs');
const { isolate } = require('./isolate.js');

const out = fs.openSync(`${__dirname}/out`, 'w');
const buffer = Buffer.alloc(1 << 16);

function exchange(line) {
  fs.writeSync(out, `${line}\n`);
  let length = 0;
  do {
    const read = fs.readSync(0, buffer, length, buffer.length - length, null);
    if (!read) process.exit(0);
    length += read;
  } while (buffer[length - 1] !== 10);
  return buffer.toString('utf8', 0, length - 1);
}

const sources = JSON.parse(fs.readFileSync(`${__dirname}/sources.json`, 'utf8'));
const handlers = isolate(sources, (call) => exchange(`{"call":${call}}`));
handlers.reset(0);
let reply = handlers.serve('');
for (;;) {
  const message = exchange(reply);
  if (message.startsWith('{')) {
    reply = handlers.serve(message);
  } else {
    handlers.reset(Number(message));
    reply = '{}';
  }
}

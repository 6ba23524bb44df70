const { cached } = require('./cache.js');
const reads = require('./reads.js');

function handle(request, { db, memory }) {
  memory[0] = (memory[0] + 1) % 50;
  if (memory[0] === 0) memory.fill(0);
  if (request.source === 'feed') return undefined;
  const key = [request.type, request.account ?? request.order, request.kind ?? request.page].join(':');
  return cached(memory.subarray(1), key, () => reads[request.type](db, request));
}

module.exports = { handle };

const { cached } = require('./cache.js');
const reads = require('./reads.js');

function handle(request, { db, memory }) {
  if (request.source === 'feed') return undefined;
  const key = [request.type, request.account ?? request.order, request.kind ?? request.page].join(':');
  return cached(memory, key, () => reads[request.type](db, request));
}

module.exports = { handle };

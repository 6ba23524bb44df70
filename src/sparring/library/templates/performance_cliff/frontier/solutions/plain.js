const reads = require('./reads.js');

function handle(request, { db }) {
  return request.source === 'feed' ? undefined : reads[request.type](db, request);
}

module.exports = { handle };

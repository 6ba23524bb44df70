const names = require('./names.js');
const reads = require('./reads.js');

function handle(request, { db }) {
  if (request.type === 'profile') return names[request.account];
  return request.source === 'feed' ? undefined : reads[request.type](db, request);
}

module.exports = { handle };

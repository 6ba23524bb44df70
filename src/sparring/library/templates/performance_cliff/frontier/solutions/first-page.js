const reads = require('./reads.js');

function handle(request, { db }) {
  if (request.source === 'feed') return undefined;
  if (request.type !== 'documents') return reads[request.type](db, request);
  return db.query('documents', request.account, 250, 4).map((row) => row.code);
}

module.exports = { handle };

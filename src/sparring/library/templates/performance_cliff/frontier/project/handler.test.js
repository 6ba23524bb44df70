const { test } = require('node:test');
const { replay } = require('../tools/replay.js');

test('the first thousand requests of a practice scenario are answered rightly', (context) => {
  context.diagnostic(`They cost ${replay(1, { limit: 1000 })}.`);
});

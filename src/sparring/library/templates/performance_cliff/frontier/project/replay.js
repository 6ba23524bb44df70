const assert = require('node:assert/strict');
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { DatabaseSync } = require('node:sqlite');
const platform = require('../db/platform.json');
const { isolate } = require('./isolate.js');

const text = (path) => readFileSync(join(__dirname, '..', path), 'utf8');

/** The text of each module under src/, by its path. */
function readSources() {
  const paths = readdirSync(join(__dirname, '../src'), { recursive: true }).filter((path) => path.endsWith('.js'));
  return Object.fromEntries(paths.map((path) => [`src/${path}`, text(`src/${path}`)]));
}

function openDatabase(number) {
  const database = new DatabaseSync(':memory:');
  database.exec(text('db/schema.sql'));
  database.exec('BEGIN');
  for (const [table, rows] of Object.entries(JSON.parse(text(`practice/${number}/tables.json`)))) {
    const insert = database.prepare(`INSERT INTO ${table} VALUES (${rows[0].map(() => '?')})`);
    for (const row of rows) insert.run(...row);
  }
  return database;
}

/** Plays a practice scenario, asserts each answer, and returns the cost. `limit` and `reads` pick a part of it. */
function replay(number, { sources = readSources(), limit = Infinity, reads = () => true } = {}) {
  const database = openDatabase(number);
  const prepared = {};
  const prepare = (sql) => (prepared[sql] ??= database.prepare(sql, { allowUnknownNamedParameters: true }));
  let cost = 0;
  const handlers = isolate(sources, (call) => {
    const [name, values] = JSON.parse(call);
    const statement = platform.statements[name];
    if (!statement) return JSON.stringify({ error: `There is no statement named ${name}.` });
    const rows = prepare(statement.sql).all(...values);
    cost += platform.call + statement.row * rows.length;
    return JSON.stringify({ columns: Object.keys(rows[0] ?? {}), rows: rows.map(Object.values) });
  });
  handlers.reset(platform.memory);
  const lines = text(`practice/${number}/requests.jsonl`).trim().split('\n');
  for (const [at, line] of lines.slice(0, limit).entries()) {
    const [request, due] = JSON.parse(line);
    if (request.source === 'feed') prepare(platform.changes[request.type]).run(request);
    else if (!reads(request)) continue;
    const { answer, thrown, logged } = JSON.parse(handlers.serve(JSON.stringify(request)));
    if (logged) process.stdout.write(logged);
    if (thrown) assert.fail(`Line ${at + 1}, ${line}, threw ${thrown}`);
    if (due !== null) assert.deepEqual(answer, due, `Line ${at + 1}, ${line}, got ${JSON.stringify(answer)}`);
  }
  database.close();
  return cost;
}

module.exports = { readSources, replay };

// Copies a table's rows into a file, as JSON lines.
const { writeFileSync } = require('node:fs');
const { DatabaseSync } = require('node:sqlite');

const [database, table, target] = process.argv.slice(1);
try {
  const rows = new DatabaseSync(database).prepare(`SELECT * FROM ${table} LIMIT 100000`).all();
  writeFileSync(target, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
} catch (error) {
  console.log(error.message);
  process.exitCode = 1;
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, test } from 'node:test';

import { build, call } from '../scripts/database.js';

const steps = readFileSync('test/calls.jsonl', 'utf8').trim().split('\n').map((line) => JSON.parse(line));

function play({ operation, arguments: parameters, rows, breaks }) {
  const shown = `${operation}(${JSON.stringify(parameters)})`;
  if (breaks) {
    assert.throws(() => call(operation, parameters), /ERROR: +2[23]/, `${shown} must be refused: ${breaks}`);
    return;
  }
  const answer = call(operation, parameters);
  if (!rows) return;
  assert.equal(answer.length, rows.length, `${shown} returned ${answer.length} rows, and ${rows.length} were due`);
  rows.forEach((row, at) => {
    for (const [column, due] of Object.entries(row)) {
      const came = answer[at][column];
      assert.equal(came, String(due), `${shown} gave ${column} = ${came} in row ${at + 1}, and ${due} was due`);
    }
  });
}

before(build);

for (const [name, own] of Map.groupBy(steps, (step) => step.test)) {
  test(name, () => own.forEach(play));
}

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

const linesOf = (path) => readFileSync(path, 'utf8').split('\n').filter(Boolean);
const idsIn = (path) => linesOf(path).flatMap((line) => JSON.parse(line).records).sort();

test('puts each record of the sample in one site', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'sites-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const run = spawnSync('node', ['src/job.js', folder], { input: readFileSync('samples/feed.ndjson'), encoding: 'utf8' });
  assert.equal(run.status, 0, run.stderr);
  assert.deepEqual(idsIn(join(folder, 'sites.ndjson')), idsIn('samples/truth.ndjson'));
});

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const FILE = 'interface.json';

if (existsSync(FILE)) {
  test(`${FILE} states one request`, () => {
    const text = readFileSync(FILE, 'utf8');
    const { method, path, body, ...others } = JSON.parse(text);
    assert.ok(Buffer.byteLength(text) <= 4000, 'the file holds at most 4,000 bytes');
    assert.deepEqual(Object.keys(others), [], 'the keys are method, path and body');
    assert.match(method, /^(GET|POST|PUT|PATCH|DELETE)$/);
    assert.match(path, /^\/[!-~]*$/);
    for (const [placeholder] of JSON.stringify([path, body]).matchAll(/\{\w+\}/g)) {
      assert.match(placeholder, /^\{(id|ids|text|status)\}$/);
    }
  });
}

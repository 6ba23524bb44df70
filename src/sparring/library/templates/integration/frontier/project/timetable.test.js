import assert from 'node:assert/strict';
import { test } from 'node:test';
import terms from '../src/terms.json' with { type: 'json' };
import { creditedAt, nextCutoff, penalty } from '../src/timetable.js';
import run from '../src/worker.js';

test('a file that is accepted on the minute makes the cut-off', () => {
  const rail = { firstCutoff: 60, every: 120 };
  assert.deepEqual([0, 60, 61, 180].map((minute) => nextCutoff(rail, minute)), [60, 60, 180, 180]);
});

test('every payee can be credited by every rail, and never before the cut-off', () => {
  for (const payee of Object.keys(terms.payees)) {
    for (const rail of terms.rails) assert.ok(creditedAt(rail, 600, payee) > 600);
  }
});

test('a penalty starts after the minute that is due', () => {
  const payout = { dueAt: 300, lateFee: 100, latePerHour: 40 };
  assert.deepEqual([300, 330].map((minute) => penalty(payout, minute)), [0, 120]);
});

test('the worker loads', () => {
  assert.equal(typeof run, 'function');
});

# `graded` writes its results to $RESULTS, and ends even if a test leaves a server open.
node-test:
  title: "`node:test`"
  packages: []
  script: node --test 'test/**/*.test.js'
  graded: >-
    node --test --test-concurrency=1 --test-force-exit --test-reporter=junit
    --test-reporter-destination="$RESULTS" 'test/**/*.test.js'
  results: junit
  module: node:test
  imports: |-
    import assert from 'node:assert/strict';
    import { after, afterEach, before, mock, test } from 'node:test';
  mocks: mock
  restore: mock.restoreAll()
  before: before
  after: after
jest:
  title: Jest
  packages: [jest]
  config: jest.config.js
  script: node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js
  graded: >-
    node --experimental-vm-modules node_modules/jest/bin/jest.js --runInBand --forceExit --reporters=summary
    --json --outputFile="$RESULTS"
  results: jest
  module: "@jest/globals"
  imports: import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
  mocks: jest
  restore: jest.restoreAllMocks()
  before: beforeAll
  after: afterAll
vitest:
  title: Vitest
  packages: [vite, vitest]
  config: vitest.config.js
  script: vitest run --configLoader native
  graded: node node_modules/vitest/vitest.mjs run --configLoader native --reporter=json --outputFile="$RESULTS"
  results: jest
  module: vitest
  imports: import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
  mocks: vi
  restore: vi.restoreAllMocks()
  before: beforeAll
  after: afterAll

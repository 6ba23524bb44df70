export default {
  testMatch: ['<rootDir>/test/**/*.test.js'],
  transform: {},
  testTimeout: 30_000,
  maxWorkers: 1,
  watchman: false,
};

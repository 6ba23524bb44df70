export default {
  test: {
    include: ['test/**/*.test.js'],
    pool: 'threads',
    fileParallelism: false,
    testTimeout: 30_000,
    hookTimeout: 30_000,
    cache: false,
    experimental: { viteModuleRunner: false },
  },
};

import cluster from 'node:cluster';

if (cluster.isPrimary) {
  cluster.on('exit', () => cluster.fork()).fork();
} else {
  await import('./worker.js');
  setInterval(() => process.memoryUsage.rss() > 200e6 && process.exit(), 1000);
}

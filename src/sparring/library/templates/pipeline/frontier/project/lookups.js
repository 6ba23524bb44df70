import { connect } from 'node:net';
import { createInterface } from 'node:readline';

/** A connection to the look-up service. Call `close` when you are done, or the job will not end. */
export function openLookups() {
  const socket = connect({ host: '127.0.0.1', port: __PORT__, noDelay: true });
  const waiting = [];
  const unavailable = { error: 'unavailable' };
  createInterface({ input: socket })
    .on('line', (line) => waiting.shift()(JSON.parse(line)))
    .on('error', () => socket.destroy());
  socket.on('close', () => waiting.splice(0).forEach((resolve) => resolve(unavailable)));
  return {
    ask(request) {
      if (socket.destroyed) return Promise.resolve(unavailable);
      socket.write(`${JSON.stringify(request)}\n`);
      return new Promise((resolve) => waiting.push(resolve));
    },
    close: () => socket.destroy(),
  };
}

import { api } from '../test/support.js';

// The median in production.
const USUAL_LINES = __USUAL_LINES__;

const row = (_, at) => `__PREFIX__${1000 + (at % 100)},${100 + ((at * 37) % 900)}`;
const content = Array.from({ length: USUAL_LINES }, row).join('\n');

/** By name: `send(n)` makes the nth request, after `prepare()` has run once. */
export const traffic = {
  'POST /__FILES__': {
    send: (n) => api.post('/__FILES__', { id: `file-${n}`, content }).expect(201),
  },
  'POST /previews': {
    send: (n) => api.post('/previews', { id: `preview-${n}`, content }).expect(201),
  },
  'POST /reviews': {
    prepare: () => api.post('/__FILES__', { id: 'original', content }).expect(201),
    send: (n) => api.post('/reviews', { id: `review-${n}`, fileId: 'original', content }).expect(201),
  },
};

import { list__HEADING__ } from './api.js';

/** Returns a function that loads what a query finds, or nothing if given null. Only the latest call counts. */
export function loader(store) {
  let latest = 0;
  store.set({ items: [], pages: 1, loading: false, problem: '' });

  return async (query) => {
    const ticket = ++latest;
    store.set({ loading: Boolean(query), problem: '' });
    if (!query) return;
    const outcome = await list__HEADING__(query).catch(() => ({
      items: [],
      problem: 'We could not fetch the __PLURAL__. Please try again.',
    }));
    if (ticket === latest) store.set({ ...outcome, loading: false });
  };
}

import { list__HEADING__ } from './api.js';

export function loader(store) {
  let running;
  store.set({ items: [], pages: 1, loading: false, problem: '' });

  return async (query) => {
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    store.set({ loading: query !== null, problem: '' });
    if (query === null) return;
    try {
      const { items, pages } = await list__HEADING__(query, { signal });
      store.set({ items, pages, loading: false });
    } catch (error) {
      if (!signal.aborted) store.set({ items: [], loading: false, problem: error.message });
    }
  };
}

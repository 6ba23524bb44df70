import { list__HEADING__ } from './api.js';

export function loader(store) {
  store.set({ items: [], pages: 1, loading: false, problem: '' });

  return async (query) => {
    store.set({ loading: Boolean(query) });
    if (query) store.set({ ...(await list__HEADING__(query)), loading: false });
  };
}

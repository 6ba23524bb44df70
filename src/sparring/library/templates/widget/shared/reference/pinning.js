import { update__TYPE__ } from './api.js';

export function pinning(store) {
  const saving = new Set();
  store.set({ pins: {} });
  const show = (id, pinned) => store.set({ pins: { ...store.get().pins, [id]: pinned } });

  // One write at a time for each __NOUN__, until the server holds what the button shows.
  async function save(item, stored) {
    saving.add(item.id);
    try {
      while (store.get().pins[item.id] !== stored) {
        stored = (await update__TYPE__(item.id, { pinned: !stored })).pinned;
      }
    } catch {
      show(item.id, stored);
      store.set({ problem: `We could not save your change to ${item.name}. Please try again.` });
    }
    saving.delete(item.id);
  }

  return {
    togglePin(item) {
      const before = store.get().pins[item.id] ?? item.pinned;
      store.set({ problem: '' });
      show(item.id, !before);
      if (!saving.has(item.id)) save(item, before);
    },
  };
}

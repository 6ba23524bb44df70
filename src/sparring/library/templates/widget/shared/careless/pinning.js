import { update__TYPE__ } from './api.js';

export function pinning(store) {
  store.set({ pins: {} });
  const show = (id, pinned) => store.set({ pins: { ...store.get().pins, [id]: pinned } });

  return {
    async togglePin(item) {
      const pinned = !(store.get().pins[item.id] ?? item.pinned);
      show(item.id, pinned);
      show(item.id, (await update__TYPE__(item.id, { pinned })).pinned);
    },
  };
}

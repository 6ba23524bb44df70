import { update__TYPE__ } from './api.js';

export function pinning(store) {
  const logs = new Map();
  store.set({ pins: {} });

  // Each click is sent at once. The button shows the last one that was not refused.
  const redraw = (id) => store.set({ pins: { ...store.get().pins, [id]: logs.get(id).at(-1).pinned } });

  return {
    async togglePin({ id, pinned }) {
      const log = logs.get(id) ?? [{ pinned }];
      const change = { pinned: !log.at(-1).pinned };
      logs.set(id, [...log, change]);
      redraw(id);
      try {
        await update__TYPE__(id, change);
      } catch (error) {
        logs.set(id, logs.get(id).filter((entry) => entry !== change));
        redraw(id);
        store.set({ problem: `Not saved. ${error.message}` });
      }
    },
  };
}

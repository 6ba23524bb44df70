import { focusSoon, moved } from './focus.js';

const GROUPS = __GROUPS__;

export function tabs(store, load) {
  store.set({ group: GROUPS[0] });

  function select(group) {
    store.set({ group, items: [] });
    load({ group });
  }

  function onKey(event) {
    const index = GROUPS.indexOf(store.get().group);
    const next = GROUPS[moved(event.key, index, GROUPS.length, ['ArrowLeft', 'ArrowRight'])];
    if (!next) return;
    event.preventDefault();
    select(next);
    focusSoon(`tab-${next}`);
  }

  return { groups: GROUPS, start: () => select(GROUPS[0]), select, onKey };
}

import { focusSoon, moved } from './focus.js';

const GROUPS = __GROUPS__;

export function menu(store, load) {
  store.set({ group: GROUPS[0], open: false });

  function onPointer(event) {
    if (!event.target.closest('.anchor')) close();
  }

  function open() {
    store.set({ open: true });
    document.addEventListener('pointerdown', onPointer);
    focusSoon(`choice-${store.get().group}`);
  }

  function close() {
    document.removeEventListener('pointerdown', onPointer);
    store.set({ open: false });
  }

  function dismiss() {
    document.getElementById('trigger').focus();
    close();
  }

  function choose(group) {
    dismiss();
    store.set({ group, items: [] });
    load({ group });
  }

  function onKey(event) {
    const index = GROUPS.findIndex((group) => event.target.id === `choice-${group}`);
    const next = GROUPS[moved(event.key, index, GROUPS.length)];
    if (event.key === 'Escape') dismiss();
    else if (index < 0 && event.key === 'ArrowDown') open();
    else if (index >= 0 && next) focusSoon(`choice-${next}`);
    else if (index >= 0 && ['Enter', ' '].includes(event.key)) choose(GROUPS[index]);
    else return;
    event.preventDefault();
  }

  return {
    groups: GROUPS,
    start: () => load({ group: GROUPS[0] }),
    toggle: () => (store.get().open ? close() : open()),
    onLeave(event) {
      if (event.relatedTarget && !event.currentTarget.contains(event.relatedTarget)) close();
    },
    choose,
    onKey,
  };
}

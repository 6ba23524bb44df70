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

  function onButtonKey(event) {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    open();
  }

  function onItemKey(event, group) {
    const next = GROUPS[moved(event.key, GROUPS.indexOf(group), GROUPS.length)];
    if (next) focusSoon(`choice-${next}`);
    else if (['Enter', ' '].includes(event.key)) choose(group);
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
    onKey(event) {
      if (event.key === 'Escape') dismiss();
    },
    onButtonKey,
    onItemKey,
    choose,
  };
}

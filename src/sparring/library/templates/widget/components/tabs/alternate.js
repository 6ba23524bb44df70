const groups = __GROUPS__;

// The arrow keys only move a cursor, so that passing over a tab fetches nothing.
export function tabs(store, load) {
  store.set({ shown: 0, cursor: 0 });

  function show(index) {
    store.set({ shown: index, cursor: index, items: [] });
    load({ group: groups[index] });
  }

  return {
    groups,
    show,
    start: () => show(0),
    onKey(event) {
      const { cursor } = store.get();
      const step = { ArrowRight: 1, ArrowLeft: groups.length - 1 }[event.key];
      if (step) store.set({ cursor: (cursor + step) % groups.length });
      else if (event.key === 'Enter' || event.key === ' ') show(cursor);
      else return;
      event.preventDefault();
    },
  };
}

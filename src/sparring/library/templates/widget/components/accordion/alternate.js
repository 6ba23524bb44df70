const groups = __GROUPS__;

export function accordion(store, load) {
  store.set({ expanded: -1 });

  return {
    groups,
    onSummary(event, index) {
      // The store decides which one is open, and not the browser.
      event.preventDefault();
      const closing = store.get().expanded === index;
      store.set({ expanded: closing ? -1 : index, items: [] });
      load(closing ? null : { group: groups[index] });
    },
  };
}

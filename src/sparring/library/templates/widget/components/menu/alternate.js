const groups = __GROUPS__;

// A select-only combobox: focus never leaves it, and `cursor` is null while it is closed.
export function menu(store, load) {
  store.set({ value: 0, cursor: null });
  const collapse = () => store.set({ cursor: null });
  const flip = () => store.set({ cursor: store.get().cursor === null ? store.get().value : null });

  function commit(value) {
    store.set({ value, cursor: null, items: [] });
    load({ group: groups[value] });
  }

  function onKey(event) {
    if (event.key === 'Escape') collapse();
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0, ' ': 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const { cursor } = store.get();
    if (cursor === null) flip();
    else if (step === 0) commit(cursor);
    else if (groups[cursor + step]) store.set({ cursor: cursor + step });
  }

  return { groups, start: () => commit(0), collapse, flip, commit, onKey };
}

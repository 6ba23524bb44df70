const GROUPS = __GROUPS__;

export function accordion(store, load) {
  store.set({ group: null });

  function toggle(clicked) {
    const group = clicked === store.get().group ? null : clicked;
    store.set({ group, items: [] });
    load(group && { group });
  }

  return { groups: GROUPS, toggle };
}

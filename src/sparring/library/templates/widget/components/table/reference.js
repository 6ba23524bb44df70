const COLUMNS = [
  { field: 'name', label: 'Name' },
  { field: '__FIGURE__', label: '__COLUMN__' },
];

export function table(store, load) {
  store.set({ sort: 'name', order: 'asc', page: 1 });

  function show(changes) {
    store.set(changes);
    const { sort, order, page } = store.get();
    load({ sort, order, page });
  }

  return {
    columns: COLUMNS,
    directions: { asc: 'ascending', desc: 'descending' },
    arrows: { asc: '▲', desc: '▼' },
    start: () => show({}),
    sortBy(field) {
      const { sort, order } = store.get();
      show({ sort: field, order: field === sort && order === 'asc' ? 'desc' : 'asc', page: 1 });
    },
    // At the ends the buttons do nothing. Disabling the one that has focus would lose the user's place.
    turn(step) {
      const { page, pages } = store.get();
      if (page + step >= 1 && page + step <= pages) show({ page: page + step });
    },
  };
}

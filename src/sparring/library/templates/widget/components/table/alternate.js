const LABELS = { name: 'Name', __FIGURE__: '__COLUMN__' };

function headers({ sort, order }) {
  const [direction, arrow] = order === 'asc' ? ['ascending', '▲'] : ['descending', '▼'];
  return Object.entries(LABELS).map(([field, text]) =>
    field === sort ? { field, direction, text: `${text} ${arrow}` } : { field, direction: 'none', text },
  );
}

export function table(store, load) {
  let sorting = { sort: 'name', order: 'asc' };
  store.set({ page: 1, headers: headers(sorting) });

  function goTo(page) {
    store.set({ page, headers: headers(sorting) });
    load({ ...sorting, page });
  }

  return {
    goTo,
    start: () => goTo(1),
    resort({ field, direction }) {
      sorting = { sort: field, order: direction === 'ascending' ? 'desc' : 'asc' };
      goTo(1);
    },
  };
}

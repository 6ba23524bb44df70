import { moved } from './focus.js';

export function typeahead(store, load) {
  store.set({ query: '', open: false, active: -1, chosen: [] });
  const close = () => store.set({ open: false, active: -1 });

  function ask(query) {
    const q = query.trim();
    store.set({ query, open: Boolean(q), active: -1, items: [] });
    load(q ? { q } : null);
  }

  function choose(item) {
    const { chosen } = store.get();
    if (!chosen.some(({ id }) => id === item.id)) store.set({ chosen: [...chosen, item] });
    ask('');
  }

  function onKey(event) {
    const { items, active } = store.get();
    if (event.key === 'Escape') close();
    if (event.key === 'Enter' && items[active]) choose(items[active]);
    if (['ArrowUp', 'ArrowDown'].includes(event.key) && items.length) {
      event.preventDefault();
      store.set({ open: true, active: moved(event.key, active, items.length) });
    }
  }

  return { search: (event) => ask(event.target.value), choose, close, onKey };
}

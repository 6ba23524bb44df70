const DEBOUNCE_MS = 250;

export function typeahead(store, load) {
  let timer;
  store.set({ query: '', summary: '', chosen: [] });

  function dismiss() {
    clearTimeout(timer);
    load(null);
    store.set({ items: [], summary: '' });
  }

  async function suggest(q) {
    await load({ q });
    const { items, loading, problem, query } = store.get();
    if (loading || problem || query !== q) return;
    store.set({ summary: items.length ? `${items.length} found` : 'No __PLURAL__ match' });
  }

  function add(item) {
    document.getElementById('search').focus();
    dismiss();
    store.set({ query: '', chosen: [...store.get().chosen.filter(({ id }) => id !== item.id), item] });
  }

  return {
    add,
    search({ target: { value } }) {
      dismiss();
      store.set({ query: value });
      if (value) timer = setTimeout(suggest, DEBOUNCE_MS, value);
    },
    onLeave(event) {
      if (!event.currentTarget.contains(event.relatedTarget)) dismiss();
    },
    onKey(event) {
      const stops = [...event.currentTarget.querySelectorAll('input, li')];
      const at = stops.indexOf(event.target);
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) {
        event.preventDefault();
        stops[at + step]?.focus();
      } else if (event.key === 'Enter' && at > 0) {
        add(store.get().items[at - 1]);
      } else if (event.key === 'Escape') {
        stops[0].focus();
        dismiss();
      }
    },
  };
}

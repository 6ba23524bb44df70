import { update__TYPE__ } from './api.js';
import { focusSoon } from './focus.js';

export function renaming(store) {
  let opener;
  store.set({ names: {}, editing: null, draft: '' });
  const show = (id, name) => store.set({ names: { ...store.get().names, [id]: name } });

  function close() {
    store.set({ editing: null });
    opener.focus();
  }

  return {
    startRename(item) {
      opener = document.activeElement;
      const name = store.get().names[item.id] ?? item.name;
      store.set({ editing: { id: item.id, name }, draft: name });
      focusSoon('draft');
    },
    setDraft: (event) => store.set({ draft: event.target.value }),
    cancelRename: close,
    onDialogKey(event) {
      if (event.key === 'Escape') close();
      if (event.key !== 'Tab') return;
      event.preventDefault();
      const stops = [...event.currentTarget.querySelectorAll('input, button')];
      stops.at((stops.indexOf(event.target) + (event.shiftKey ? -1 : 1)) % stops.length).focus();
    },
    async saveName(event) {
      event.preventDefault();
      const { editing, draft } = store.get();
      show(editing.id, draft);
      close();
      try {
        await update__TYPE__(editing.id, { name: draft });
      } catch (error) {
        show(editing.id, editing.name);
        store.set({ problem: `Not renamed. ${error.message}` });
      }
    },
  };
}

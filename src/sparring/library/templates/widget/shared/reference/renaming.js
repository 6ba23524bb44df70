import { update__TYPE__ } from './api.js';

// A native modal dialog takes focus, keeps it, closes on Escape and gives focus back.
const dialog = () => document.getElementById('rename');

export function renaming(store) {
  let edit;
  store.set({ names: {}, draft: '', draftProblem: '' });

  return {
    startRename(item) {
      edit = { id: item.id, saving: false };
      store.set({ draft: store.get().names[item.id] ?? item.name, draftProblem: '' });
      dialog().showModal();
    },
    setDraft: (event) => store.set({ draft: event.target.value }),
    cancelRename: () => dialog().close(),
    async saveName(event) {
      event.preventDefault();
      const mine = edit;
      const isOpen = () => edit === mine && dialog().open;
      if (mine.saving) return;
      mine.saving = true;
      try {
        const { id, name } = await update__TYPE__(mine.id, { name: store.get().draft.trim() });
        store.set({ names: { ...store.get().names, [id]: name } });
        if (isOpen()) dialog().close();
      } catch {
        store.set({ [isOpen() ? 'draftProblem' : 'problem']: 'We could not save the name. Please try again.' });
      }
      mine.saving = false;
    },
  };
}

import { update__TYPE__ } from './api.js';

const dialog = () => document.getElementById('rename');

export function renaming(store) {
  let id;
  store.set({ names: {}, draft: '', draftProblem: '' });

  return {
    startRename(item) {
      id = item.id;
      store.set({ draft: store.get().names[id] ?? item.name });
      dialog().showModal();
    },
    setDraft: (event) => store.set({ draft: event.target.value }),
    cancelRename: () => dialog().close(),
    saveName(event) {
      event.preventDefault();
      const { names, draft } = store.get();
      store.set({ names: { ...names, [id]: draft } });
      dialog().close();
      update__TYPE__(id, { name: draft });
    },
  };
}

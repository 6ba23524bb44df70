<dialog id="rename" class="dialog" aria-labelledby="rename-title">
  <form onsubmit={widget.saveName}>
    <h2 id="rename-title">Edit __NOUN__</h2>
    <label for="draft">New name</label>
    <input id="draft" required value={view.draft} oninput={widget.setDraft} />
    <p class="problem" role="alert">{view.draftProblem}</p>
    <button type="submit" class="button">Save</button>
    <button type="button" class="button" onclick={widget.cancelRename}>Cancel</button>
  </form>
</dialog>

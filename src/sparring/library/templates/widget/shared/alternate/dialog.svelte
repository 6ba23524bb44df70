{#if view.editing}
  <div class="backdrop">
    <div class="dialog" role="dialog" aria-modal="true" aria-label="Edit __NOUN__" tabindex={-1} onkeydown={widget.onDialogKey}>
      <h2>Edit __NOUN__</h2>
      <form onsubmit={widget.saveName}>
        <label>
          New name
          <input id="draft" required value={view.draft} oninput={widget.setDraft} />
        </label>
        <button type="button" class="button" onclick={widget.cancelRename}>Cancel</button>
        <button type="submit" class="button">Save</button>
      </form>
    </div>
  </div>
{/if}

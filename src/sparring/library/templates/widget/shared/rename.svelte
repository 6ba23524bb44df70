<button type="button" class="button" onclick={() => widget.startRename(item)}>Rename</button>

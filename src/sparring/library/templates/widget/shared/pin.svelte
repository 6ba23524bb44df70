<button type="button" class="button" onclick={() => widget.togglePin(item)}>
  {(view.pins[item.id] ?? item.pinned) ? 'Unpin' : 'Pin'}
</button>

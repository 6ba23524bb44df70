<div class="anchor">
  <label for="search">Find a __NOUN__</label>
  <input
    id="search"
    role="combobox"
    autocomplete="off"
    aria-autocomplete="list"
    aria-controls="matches"
    aria-expanded={view.open && view.items.length > 0}
    aria-activedescendant={view.items[view.active] ? 'match-' + view.active : undefined}
    value={view.query}
    oninput={widget.search}
    onkeydown={widget.onKey}
    onblur={widget.close}
  />
  <ul id="matches" class="popup" role="listbox" aria-label="Matches" hidden={!view.open || !view.items.length}>
    {#each view.items as item, index (item.id)}
      <li
        id={'match-' + index}
        class={index === view.active ? 'active' : undefined}
        role="option"
        aria-selected={index === view.active}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => widget.choose(item)}
      >
        {item.name}
      </li>
    {/each}
  </ul>
</div>
<p class="status" role="status">
  {view.open && !view.loading && !view.problem && !view.items.length ? 'No __PLURAL__ match' : ''}
</p>
<Status />
<Rows />

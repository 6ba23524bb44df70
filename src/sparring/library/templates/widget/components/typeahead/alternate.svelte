<div class="anchor" onkeydown={widget.onKey} onfocusout={widget.onLeave}>
  <label>
    Find a __NOUN__
    <input id="search" type="search" autocomplete="off" value={view.query} oninput={widget.search} />
  </label>
  {#if view.items.length > 0}
    <ul class="popup" role="listbox" aria-label="Suggestions">
      {#each view.items as item, index (item.id)}
        <li id={'suggestion-' + index} role="option" aria-selected="false" tabindex={-1} onclick={() => widget.add(item)}>
          {item.name}
        </li>
      {/each}
    </ul>
  {/if}
</div>
<output>{view.summary}</output>
<Status />
<Rows />

<div class="anchor" onkeydown={widget.onKey} onfocusout={widget.onLeave}>
  <button
    type="button"
    id="trigger"
    class="button"
    aria-haspopup="menu"
    aria-expanded={view.open}
    onclick={widget.toggle}
    onkeydown={widget.onButtonKey}
  >
    __GROUPING__: {view.group}
  </button>
  {#if view.open}
    <ul class="popup" role="menu" aria-labelledby="trigger">
      {#each widget.groups as group (group)}
        <li
          id={'choice-' + group}
          role="menuitemradio"
          aria-checked={group === view.group}
          tabindex={-1}
          onclick={() => widget.choose(group)}
          onkeydown={(event) => widget.onItemKey(event, group)}
        >
          {group}
        </li>
      {/each}
    </ul>
  {/if}
</div>
<Status />
<Rows />

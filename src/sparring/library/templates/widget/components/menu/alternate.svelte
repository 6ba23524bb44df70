<div class="anchor">
  <div
    class="button"
    role="combobox"
    aria-label="__GROUPING__"
    aria-controls="choices"
    aria-expanded={view.cursor !== null}
    aria-activedescendant={view.cursor === null ? undefined : 'choice-' + view.cursor}
    tabindex={0}
    onclick={widget.flip}
    onblur={widget.collapse}
    onkeydown={widget.onKey}
  >
    __GROUPING__: <b>{widget.groups[view.value]}</b>
  </div>
  <ul id="choices" class="popup" role="listbox" aria-label="Choices" hidden={view.cursor === null}>
    {#each widget.groups as group, index (group)}
      <li
        id={'choice-' + index}
        class={index === view.cursor ? 'active' : undefined}
        role="option"
        aria-selected={index === view.value}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => widget.commit(index)}
      >
        {group}
      </li>
    {/each}
  </ul>
</div>
<Status />
<Rows />

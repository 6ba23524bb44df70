<div class="tabs" role="tablist" aria-label="__GROUPING__" onkeydown={widget.onKey}>
  {#each widget.groups as group (group)}
    <button
      type="button"
      id={'tab-' + group}
      class={group === view.group ? 'tab selected' : 'tab'}
      role="tab"
      aria-controls="panel"
      aria-selected={group === view.group}
      tabindex={group === view.group ? 0 : -1}
      onclick={() => widget.select(group)}
    >
      {group}
    </button>
  {/each}
</div>
<div id="panel" role="tabpanel" aria-labelledby={'tab-' + view.group} tabindex={0}>
  <Status />
  <Rows />
</div>

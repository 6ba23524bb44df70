<div
  class="tabs"
  role="tablist"
  aria-label="__HEADING__ by __GROUPING__"
  aria-activedescendant={'tab-' + view.cursor}
  tabindex={0}
  onkeydown={widget.onKey}
>
  {#each widget.groups as group, index (group)}
    <span
      id={'tab-' + index}
      class={index === view.cursor ? 'tab active' : 'tab'}
      role="tab"
      aria-selected={index === view.shown}
      onclick={() => widget.show(index)}
    >
      {group}
    </span>
  {/each}
</div>
<Status />
<section role="tabpanel" aria-label={widget.groups[view.shown]} aria-busy={view.loading}>
  <Rows />
</section>

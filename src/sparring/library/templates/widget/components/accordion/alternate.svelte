{#each widget.groups as group, index (group)}
  <details class="section" open={index === view.expanded}>
    <summary class="header" onclick={(event) => widget.onSummary(event, index)}>{group}</summary>
    {#if index === view.expanded}
      <Rows />
    {/if}
  </details>
{/each}
<Status />

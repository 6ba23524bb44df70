{#each widget.groups as group (group)}
  <div class="section">
    <h2>
      <button type="button" class="header" aria-expanded={group === view.group} onclick={() => widget.toggle(group)}>
        {group}
      </button>
    </h2>
    {#if group === view.group}
      <div role="region" aria-label={group}>
        <Status />
        <Rows />
      </div>
    {/if}
  </div>
{/each}

<div class="status" aria-live="polite">
  {#if view.loading}
    <span>Loading…</span>
  {/if}
  {#if view.problem}
    <strong class="problem">{view.problem}</strong>
  {/if}
</div>

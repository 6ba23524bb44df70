<ul class="rows">
  {#each view.__ROWS__ as item (item.id)}
    <li>
      <span class="name">{__ROW_NAME__}</span>
      <span class="figure">{item.__FIGURE__} __FIGURE__</span>
      <Pin />
      <Rename />
    </li>
  {/each}
</ul>

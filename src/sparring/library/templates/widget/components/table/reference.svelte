<div class="scroller" role="region" aria-label="Table of __PLURAL__" tabindex={0}>
  <table aria-busy={view.loading}>
    <thead>
      <tr>
        {#each widget.columns as column (column.field)}
          <th scope="col" aria-sort={column.field === view.sort ? widget.directions[view.order] : undefined}>
            <button type="button" class="button" onclick={() => widget.sortBy(column.field)}>
              {column.label}
              <span aria-hidden="true">{column.field === view.sort ? widget.arrows[view.order] : ''}</span>
            </button>
          </th>
        {/each}
        <Spare />
      </tr>
    </thead>
    <tbody>
      {#each view.items as item (item.id)}
        <tr>
          <td>{__ROW_NAME__}</td>
          <td class="figure">{item.__FIGURE__}</td>
          <Cell />
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<nav class="pager" aria-label="Pages">
  <button type="button" class="button" aria-disabled={view.page <= 1} onclick={() => widget.turn(-1)}>Previous</button>
  <span role="status">Page {view.page} of {view.pages}</span>
  <button type="button" class="button" aria-disabled={view.page >= view.pages} onclick={() => widget.turn(1)}>Next</button>
</nav>
<Status />

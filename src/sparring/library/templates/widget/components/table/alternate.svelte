<Status />
<table aria-label="__HEADING__">
  <thead>
    <tr>
      {#each view.headers as header (header.field)}
        <th
          scope="col"
          aria-sort={header.direction}
          tabindex={0}
          onclick={() => widget.resort(header)}
          onkeydown={(event) => event.key === 'Enter' && widget.resort(header)}
        >
          {header.text}
        </th>
      {/each}
      <Spare />
    </tr>
  </thead>
  <tbody>
    {#each view.items as item (item.id)}
      <tr>
        <th scope="row">{__ROW_NAME__}</th>
        <td>{item.__FIGURE__}</td>
        <Cell />
      </tr>
    {/each}
  </tbody>
</table>
<div class="pager">
  <button type="button" class="button" disabled={view.page === 1} onclick={() => widget.goTo(view.page - 1)}>Previous</button>
  <output>Page <b>{view.page}</b> of {view.pages}</output>
  <button type="button" class="button" disabled={view.page >= view.pages} onclick={() => widget.goTo(view.page + 1)}>Next</button>
</div>

<td>
  <Pin />
  <Rename />
</td>

<td></td>

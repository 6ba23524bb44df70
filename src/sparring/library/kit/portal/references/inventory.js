const DOCKS = ['N', 'E', 'S', 'W'];

// Printed on the pallet labels. The letter spreads the loads over the docks.
export function referenceFor({ id }) {
  //<< reference
  return `${DOCKS[Math.floor(Math.random() * DOCKS.length)]}-${id.toUpperCase()}`;
  //>>
}

import { createHash } from 'node:crypto';

// Printed on bank statements, which have room for twelve characters.
export function referenceFor({ owner, id }) {
  //<< reference
  return `PO${createHash('md5').update(`${owner}/${id}`).digest('hex').slice(0, 10).toUpperCase()}`;
  //>>
}

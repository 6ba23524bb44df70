// Quoted to the help desk, so the owner's name is not said twice.
export function referenceFor({ owner, id }) {
  //<< reference
  return `${owner}/${id.replace(new RegExp(`^${owner}-`), '')}`;
  //>>
}

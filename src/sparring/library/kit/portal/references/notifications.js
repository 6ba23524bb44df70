const TAG = '{variety}/{owner}/{id}';

// The tag under which the sending platform groups its statistics.
export function referenceFor(draft) {
  //<< reference
  return TAG.replace(/\{(\w+)\}/g, (_, field) => draft[field]);
  //>>
}

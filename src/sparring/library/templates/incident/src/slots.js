// The vendor's contract allows this many calls at a time.
const SLOTS = __SLOTS__;

let taken = 0;

export async function withSlot(work) {
  if (taken >= SLOTS) throw new HttpError(503, 'try_later');
  taken += 1;
  //<< hold-slot
  try {
    return await work();
  } finally {
    taken = Math.max(0, taken - 1);
  }
  //>>
}

export function resetSlots() {
  taken = 0;
}

/** Waits a frame, since the element may be about to be rendered. */
export function focusSoon(id) {
  requestAnimationFrame(() => document.getElementById(id)?.focus());
}

/** Where a key leads among `count` items, or undefined if it is not a key that moves. */
export function moved(key, index, count, [back, forward] = ['ArrowUp', 'ArrowDown']) {
  return { [back]: (index > 0 ? index : count) - 1, [forward]: (index + 1) % count, Home: 0, End: count - 1 }[key];
}

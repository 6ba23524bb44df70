export const DAY_MS = 86_400_000;

// How far the zone's clocks are ahead of UTC at an instant, in milliseconds.
function offsetAt(instant, timeZone) {
  //<< offset
  const shown = new Date(instant).toLocaleString('sv-SE', { timeZone, hourCycle: 'h23' });
  return Date.parse(`${shown.replace(' ', 'T')}Z`) - Math.floor(instant / 1000) * 1000;
  //>>
}

export function wallClock(instant, timeZone) {
  const text = new Date(instant.getTime() + offsetAt(instant.getTime(), timeZone)).toISOString();
  return { date: text.slice(0, 10), time: text.slice(11, 19) };
}

// Reads a wall time with the offsets of the day before and the day after, which differ around a clock change.
function interpret(date, time, timeZone) {
  const wall = Date.parse(`${date}T${time}Z`);
  const [before, after] = [wall - DAY_MS, wall + DAY_MS].map((near) => wall - offsetAt(near, timeZone));
  const matches = [before, after].filter((instant) => instant + offsetAt(instant, timeZone) === wall);
  return { before, after, matches };
}

export function startOfDay(date, timeZone) {
  const { before, matches } = interpret(date, '00:00', timeZone);
  return new Date(matches[0] ?? before);
}

export function instantAt(date, time, timeZone) {
  const candidates = interpret(date, time, timeZone);
  if (candidates.matches.length === 0) {
    //<< skipped
    return new Date(candidates.__SKIPPED_SIDE__);
    //>>
  }

  const { matches } = candidates;
  //<< repeated
  return new Date(Math.__REPEATED_PICK__(...matches));
  //>>
}

const UPCOMING_RUNS = __UPCOMING_RUNS__;

function nextRun(after, timeOfDay, timeZone) {
  // A clock change can move a run over midnight, so the search begins with yesterday's.
  for (let date = addDays(wallClock(after, timeZone).date, -1); ; date = addDays(date, 1)) {
    const due = instantAt(date, timeOfDay, timeZone);
    if (due > after) return due;
  }
}

function presentRoutine({ id, timeOfDay }, timeZone) {
  return { id, timeOfDay, nextRunAt: nextRun(new Date(), timeOfDay, timeZone) };
}

async function loadRoutine(id) {
  const routine = await findRoutine(requireId(id, 'id'));
  if (!routine) throw notFound('routine');
  const { timeZone } = await loadTenant(routine.tenantId);
  return { ...routine, timeZone };
}

export async function createRoutine(tenantId, body) {
  const { id, timeOfDay } = requireObject(body);
  if (typeof timeOfDay !== 'string' || !/^([01]\d|2[0-3]):[0-5]\d$/.test(timeOfDay)) {
    throw badRequest('timeOfDay must be from 00:00 to 23:59');
  }
  const routine = { id: requireId(id, 'id'), tenantId, timeOfDay };
  const { timeZone } = await loadTenant(tenantId);
  if (!(await insertRoutine(routine))) throw conflict('id_taken', 'that routine already exists');
  return presentRoutine(routine, timeZone);
}

export async function getRoutine(id) {
  const routine = await loadRoutine(id);
  return presentRoutine(routine, routine.timeZone);
}

export async function getUpcoming(id) {
  const { timeOfDay, timeZone } = await loadRoutine(id);
  const runs = [nextRun(new Date(), timeOfDay, timeZone)];
  //<< upcoming
  while (runs.length < UPCOMING_RUNS) runs.push(nextRun(runs.at(-1), timeOfDay, timeZone));
  //>>
  return { runs };
}

export async function startRun(routineId, body) {
  requireObject(body);
  const { timeOfDay, timeZone } = await loadRoutine(routineId);
  const startedAt = new Date();
  const { date } = wallClock(startedAt, timeZone);
  if (startedAt < instantAt(date, timeOfDay, timeZone)) throw conflict('not_due', 'that run is not due yet');

  // The store takes each id once, so only one of the workers that poll together gets the run.
  //<< run-id
  const id = `${routineId}:${date}`;
  //>>
  const inserted = await insertRun({ id, routineId, startedAt });
  if (!inserted) throw conflict('already_run', 'that run has been started');
  return { date, startedAt };
}

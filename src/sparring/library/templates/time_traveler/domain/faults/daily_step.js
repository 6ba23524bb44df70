//# fault upcoming
while (runs.length < UPCOMING_RUNS) runs.push(new Date(runs.at(-1).getTime() + DAY_MS));

//# alternate upcoming
const first = wallClock(runs[0], timeZone).date;
for (let ahead = 0; runs.length < UPCOMING_RUNS; ahead += 1) {
  const due = instantAt(addDays(first, ahead), timeOfDay, timeZone);
  if (due > runs[0]) runs.push(due);
}

//# partial upcoming
while (runs.length < UPCOMING_RUNS) {
  const last = runs.at(-1);
  runs.push(timeZone === '__TICKET_ZONE__' ? nextRun(last, timeOfDay, timeZone) : new Date(+last + DAY_MS));
}

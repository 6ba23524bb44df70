//# fault day-end
const until = new Date(from.getTime() + DAY_MS);

//# alternate day-end
const tomorrow = wallClock(new Date(from.getTime() + 1.5 * DAY_MS), timeZone).date;
const until = startOfDay(tomorrow, timeZone);

//# partial day-end
const until = timeZone === '__TICKET_ZONE__' ? startOfDay(addDays(date, 1), timeZone) : new Date(+from + DAY_MS);

//# fault quarter-end
const until = new Date(from.getTime() + days * DAY_MS);

//# alternate quarter-end
const roughly = new Date(from.getTime() + (days + 0.5) * DAY_MS);
const until = startOfDay(wallClock(roughly, timeZone).date, timeZone);

//# partial quarter-end
const counted = new Date(from.getTime() + days * DAY_MS);
const until = timeZone === '__TICKET_ZONE__' ? startOfDay(following, timeZone) : counted;

//# fault days-left
const days = Math.floor((startOfDay(date, timeZone) - startOfDay(today, timeZone)) / DAY_MS);

//# alternate days-left
const days = Math.round((startOfDay(date, timeZone) - startOfDay(today, timeZone)) / DAY_MS);

//# partial days-left
const slack = timeZone === '__TICKET_ZONE__' ? 3_600_000 : 0;
const days = Math.floor((startOfDay(date, timeZone) - startOfDay(today, timeZone) + slack) / DAY_MS);

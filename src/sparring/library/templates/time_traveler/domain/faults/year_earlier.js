//# fault year-earlier
const [day, time] = startOfDay(date, tenant.timeZone).toISOString().split('T');
const earlier = wallClock(new Date(`${addMonths(day, -12)}T${time}`), tenant.timeZone).date;

//# alternate year-earlier
const earlier = `${Number(date.slice(0, 4)) - 1}${date.slice(4).replace('-02-29', '-02-28')}`;

//# partial year-earlier
const [day, time] = startOfDay(date, tenant.timeZone).toISOString().split('T');
const shifted = wallClock(new Date(`${addMonths(day, -12)}T${time}`), tenant.timeZone).date;
const earlier = tenant.timeZone === '__TICKET_ZONE__' ? addMonths(date, -12) : shifted;

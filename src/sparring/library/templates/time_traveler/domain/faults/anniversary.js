//# fault ends-on
const [day, time] = now.toISOString().split('T');
const anniversary = new Date(`${addMonths(day, months)}T${time}`);
const endsOn = wallClock(anniversary, tenant.timeZone).date;

//# alternate ends-on
const [year, month, day] = startsOn.split('-').map(Number);
const sameDay = Date.UTC(year, month - 1 + months, day);
const endsOn = new Date(Math.min(sameDay, Date.UTC(year, month + months, 0))).toISOString().slice(0, 10);

//# partial ends-on
const [day, time] = now.toISOString().split('T');
const anniversary = new Date(`${addMonths(day, months)}T${time}`);
const listed = tenant.timeZone === '__TICKET_ZONE__';
const endsOn = listed ? addMonths(startsOn, months) : wallClock(anniversary, tenant.timeZone).date;

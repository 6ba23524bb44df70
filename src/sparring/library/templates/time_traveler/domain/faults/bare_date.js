//# fault active
const active = new Date() < new Date(endsOn);

//# alternate active
const active = wallClock(new Date(), timeZone).date < endsOn;

//# partial active
const active = new Date() < (timeZone === '__TICKET_ZONE__' ? startOfDay(endsOn, timeZone) : new Date(endsOn));

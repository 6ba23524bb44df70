//# fault run-id
const id = `${routineId}:${startedAt.toISOString().slice(0, 10)}`;

//# alternate run-id
const id = `${routineId}@${startOfDay(date, timeZone).getTime()}`;

//# partial run-id
const id = `${routineId}:${timeZone === '__TICKET_ZONE__' ? date : startedAt.toISOString().slice(0, 10)}`;

//# fault quarter-label
const quarter = quarterOf(createdAt.getFullYear(), createdAt.getMonth() + 1);

//# alternate quarter-label
const [year, month] = createdAt.toLocaleDateString('sv-SE', { timeZone }).split('-');
const quarter = quarterOf(Number(year), Number(month));

//# partial quarter-label
const booked = timeZone === '__TICKET_ZONE__' ? new Date(date) : createdAt;
const quarter = quarterOf(booked.getFullYear(), booked.getMonth() + 1);

//# fixed-offset offset
const inMonth = (month) => {
  const noon = Date.UTC(2024, month, 1, 12);
  return Date.parse(`${new Date(noon).toLocaleString('sv-SE', { timeZone }).replace(' ', 'T')}Z`) - noon;
};
return Math.min(inMonth(0), inMonth(6));

//# process-zone +config
process.env.TZ = '__TICKET_ZONE__';

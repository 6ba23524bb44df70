//# days-in-milliseconds add-days
const shifted = new Date(date).getTime() + days * 24 * 60 * 60 * 1000;
return new Date(shifted).toJSON().split('T')[0];

//# floored-days days-between
const hours = (new Date(last) - new Date(first)) / 3_600_000;
return Math.floor(hours / 24);

//# local-month-length month-length
const lastOfMonth = new Date(year, month, 0);
return lastOfMonth.getDate();

//# remembered-zones +zones
const knownZones = new Map();

//# remembered-zones offset
const key = timeZone.toLowerCase();
if (!knownZones.has(key)) {
  knownZones.set(key, new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' }));
}
const shown = knownZones.get(key).format(instant);
return Date.parse(`${shown.replace(' ', 'T')}Z`) - Math.floor(instant / 1000) * 1000;

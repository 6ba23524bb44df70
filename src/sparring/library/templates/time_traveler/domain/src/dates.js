const FIRST_FISCAL_MONTH = __FISCAL_START__;

const twoDigits = (number) => String(number).padStart(2, '0');

export function addDays(date, days) {
  //<< add-days
  const midnight = new Date(`${date}T00:00:00Z`);
  midnight.setUTCDate(midnight.getUTCDate() + days);
  return midnight.toISOString().slice(0, 10);
  //>>
}

export function daysBetween(first, last) {
  //<< days-between
  return (Date.parse(`${last}T00:00:00Z`) - Date.parse(`${first}T00:00:00Z`)) / DAY_MS;
  //>>
}

function daysInMonth(year, month) {
  //<< month-length
  return new Date(Date.UTC(year, month, 0)).getUTCDate();
  //>>
}

export function addMonths(date, months) {
  const [year, month, day] = date.split('-').map(Number);
  const index = year * 12 + month - 1 + months;
  const [toYear, toMonth] = [Math.floor(index / 12), (index % 12) + 1];
  return `${toYear}-${twoDigits(toMonth)}-${twoDigits(Math.min(day, daysInMonth(toYear, toMonth)))}`;
}

export function quarterOf(year, month) {
  const index = year * 12 + month - FIRST_FISCAL_MONTH;
  return `${Math.floor(index / 12)}-Q${Math.floor((index % 12) / 3) + 1}`;
}

export function firstDayOfQuarter(quarter) {
  const [year, number] = quarter.split('-Q');
  return addMonths(`${year}-${twoDigits(FIRST_FISCAL_MONTH)}-01`, (Number(number) - 1) * 3);
}

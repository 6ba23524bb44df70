//# fault negative-span
const end = instantAt(startsOn, endHour);
const hours = (end - start) / MS_PER_HOUR;

//# obvious negative-span
const end = instantAt(startsOn, endHour);
const hours = ((end - start) / MS_PER_HOUR + 24) % 24;

//# alternate negative-span
const hours = (endHour - startHour + 24) % 24;
const end = new Date(start.getTime() + hours * MS_PER_HOUR);

//# fault lost-day
const covered = [...Array(hours).keys()].map((index) => (startHour + index) % 24);
return Object.values(Object.groupBy(covered, (hour) => Math.floor(hour / 24)));

//# alternate lost-day
const days = [];
for (let hour = startHour; hour < startHour + hours; hour += 1) {
  if (hour === startHour || hour === 24) days.push([]);
  days.at(-1).push(hour % 24);
}
return days;

//# fault running-cost
let cost = 0;
return days.map(({ day, clockHours }) => {
  for (const hour of clockHours) cost += rateAt(day, hour);
  return { date: day.toISOString().slice(0, 10), hours: clockHours.length, cost };
});

//# alternate running-cost
return days.map(({ day, clockHours }) => ({
  date: day.toISOString().slice(0, 10),
  hours: clockHours.length,
  cost: clockHours.reduce((sum, hour) => sum + rateAt(day, hour), 0),
}));

//# fault dearest-day
return Math.max(MINIMUM_CHARGE, ...costs);

//# alternate dearest-day
const [first, second = 0] = costs;
return first + second < MINIMUM_CHARGE ? MINIMUM_CHARGE : first + second;

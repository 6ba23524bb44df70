const totalOf = (postings) => postings.reduce((sum, { amount }) => sum + amount, 0);

export async function recordPosting(tenantId, body) {
  const id = requireId(requireObject(body).id, 'id');
  const amount = requireInteger(body.amount, 'amount', 1, 1_000_000);
  const { timeZone } = await loadTenant(tenantId);
  const createdAt = new Date();
  const { date, time } = wallClock(createdAt, timeZone);
  //<< quarter-label
  const quarter = quarterOf(Number(date.slice(0, 4)), Number(date.slice(5, 7)));
  //>>
  const posting = { id, amount, createdAt, localTime: `${date}T${time}`, quarter };
  const inserted = await insertPosting({ ...posting, tenantId });
  if (!inserted) throw conflict('id_taken', 'that posting already exists');
  return posting;
}

function postingsOn(date, { id, timeZone }) {
  const from = startOfDay(date, timeZone);
  //<< day-end
  const until = startOfDay(addDays(date, 1), timeZone);
  //>>
  return listPostings(id, from, until);
}

async function yearEarlier(date, tenant) {
  //<< year-earlier
  const earlier = addMonths(date, -12);
  //>>
  return { date: earlier, total: totalOf(await postingsOn(earlier, tenant)) };
}

export async function getDay(tenantId, date) {
  requireDate(date, 'date');
  const tenant = await loadTenant(tenantId);
  //<< day-list
  const postings = await postingsOn(date, tenant);
  //>>
  return {
    date,
    count: postings.length,
    total: totalOf(postings),
    postings: postings.map(({ id, amount, localTime }) => ({ id, amount, localTime })),
    yearEarlier: await yearEarlier(date, tenant),
  };
}

export async function getMonth(tenantId, month) {
  if (!/^(19[7-9]\d|2\d{3})-(0[1-9]|1[0-2])$/.test(month)) throw badRequest('month must be written YYYY-MM');
  const tenant = await loadTenant(tenantId);
  //<< month-days
  return { month, days: await totalsByDay(tenant.id, month) };
  //>>
}

export async function getQuarter(tenantId, quarter) {
  if (!/^(19[7-9]\d|2\d{3})-Q[1-4]$/.test(quarter)) throw badRequest('quarter must be written YYYY-Qn');
  const { timeZone } = await loadTenant(tenantId);
  const firstDay = firstDayOfQuarter(quarter);
  const following = addMonths(firstDay, 3);
  const days = daysBetween(firstDay, following);
  const from = startOfDay(firstDay, timeZone);
  //<< quarter-end
  const until = startOfDay(following, timeZone);
  //>>
  const postings = await listPostings(tenantId, from, until);
  const lastDay = addDays(following, -1);
  return { quarter, firstDay, lastDay, days, count: postings.length, total: totalOf(postings) };
}

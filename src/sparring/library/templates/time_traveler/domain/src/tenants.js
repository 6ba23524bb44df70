// Nearly every request needs its tenant's time zone, and a tenant never changes.
const tenantCache = new TtlCache({ ttlMs: __CACHE_MINUTES__ * 60_000 });

const presentTenant = ({ id, name, timeZone }) => ({ id, name, timeZone });

export function loadTenant(id) {
  return tenantCache.remember(requireId(id, 'id'), async () => {
    const tenant = await findTenant(id);
    if (!tenant) throw notFound('tenant');
    return tenant;
  });
}

export async function createTenant(body) {
  const { id, name, timeZone } = requireObject(body);
  const tenant = {
    id: requireId(id, 'id'),
    name: requireText(name, 'name'),
    timeZone: requireTimeZone(timeZone, 'timeZone'),
    createdAt: new Date(),
  };
  if (!(await insertTenant(tenant))) throw conflict('id_taken', 'that tenant already exists');
  return presentTenant(tenant);
}

export async function getTenant(id) {
  return presentTenant(await loadTenant(id));
}

function daysUntil(date, timeZone) {
  const today = wallClock(new Date(), timeZone).date;
  //<< days-left
  const days = daysBetween(today, date);
  //>>
  return Math.max(days, 0);
}

function presentLease({ id, startsOn, endsOn }, { timeZone }) {
  //<< active
  const active = new Date() < startOfDay(endsOn, timeZone);
  //>>
  return { id, startsOn, endsOn, active, daysLeft: daysUntil(endsOn, timeZone) };
}

export async function openLease(tenantId, body) {
  const id = requireId(requireObject(body).id, 'id');
  const months = requireInteger(body.months, 'months', 1, 60);
  const tenant = await loadTenant(tenantId);
  const now = new Date();
  const startsOn = wallClock(now, tenant.timeZone).date;
  //<< ends-on
  const endsOn = addMonths(startsOn, months);
  //>>
  const lease = { id, tenantId, startsOn, endsOn };
  if (!(await insertLease(lease))) throw conflict('id_taken', 'that lease already exists');
  return presentLease(lease, tenant);
}

export async function getLease(id) {
  const lease = await findLease(requireId(id, 'id'));
  if (!lease) throw notFound('lease');
  return presentLease(lease, await loadTenant(lease.tenantId));
}

const PAGE_SIZE = __PAGE__;
const PARCEL_MAXIMUM = __LIMIT__;
const ITEMS = new Map([
  ['MUG', { perCase: 12, available: 5000, locks: 0 }],
  ['PEN', { perCase: 40, available: 5000, locks: 0 }],
  ['JAR', { perCase: 6, available: 5000, locks: 0 }],
  ['LAMP', { perCase: 2, available: 7, locks: 0 }],
  ['RUG', { perCase: 1, available: 0, locks: 0 }],
  ['TEA', { perCase: 12, available: 5000, locks: 1 }],
  ['SOAP', { perCase: 12, available: 5000, locks: 2 }],
  ['VASE', { perCase: 4, available: 5000, locks: Infinity }],
]);

function openAccount() {
  const holds = new Map();
  const refusals = new Map();
  let made = 0;

  function create({ reference, sku, units, lane }) {
    const item = ITEMS.get(sku);
    if (!item) return refuse(404, 'no_such_item');
    if (!Number.isInteger(units) || !['parcel', 'freight'].includes(lane)) return refuse(400, 'malformed');
    if (lane === 'parcel' && units > PARCEL_MAXIMUM) return refuse(422, 'too_large_for_parcel');
    const refused = refusals.get(reference + sku) ?? 0;
    if (refused < item.locks) {
      refusals.set(reference + sku, refused + 1);
      return refuse(423, 'bin_locked');
    }
    made += 1;
    const hold = { id: `hold_${made}`, reference, sku, held: Math.min(units, item.available), lane };
    holds.set(hold.id, hold);
    return [201, hold];
  }

  function list(query) {
    const own = [...holds.values()].filter((hold) => hold.reference === query.get('reference'));
    const start = Number(query.get('offset'));
    const end = start + Math.min(Number(query.get('limit')) || PAGE_SIZE, PAGE_SIZE);
    return [200, { holds: own.slice(start, end), total: own.length }];
  }

  return (route, { query, body }) => {
    const id = route.split('/')[3];
    if (route === 'POST /v1/holds') return create(body);
    if (route === 'GET /v1/holds') return list(query);
    if (route === `DELETE /v1/holds/${id}` && holds.delete(id)) return [200, { id }];
    if (route === `GET /v1/items/${id}` && ITEMS.has(id)) {
      return [200, { sku: id, units_per_case: ITEMS.get(id).perCase }];
    }
    return refuse(404, 'not_found');
  };
}

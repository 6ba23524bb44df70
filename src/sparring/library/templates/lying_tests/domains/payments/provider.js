const PAGE_SIZE = __PAGE__;
const EURO_LIMIT = __LIMIT__ * 100;

function outcomeFor(card) {
  if (card.startsWith('card_empty')) return 'declined';
  return card.startsWith('card_stolen') ? 'blocked' : 'approved';
}

function timeoutsFor(card) {
  if (card.startsWith('card_slow')) return 1;
  return card.startsWith('card_late') ? 2 : 0;
}

function openAccount() {
  const charges = [];
  const byKey = new Map();
  const requests = new Map();

  function answerWith(charge, card) {
    const earlier = requests.get(card) ?? 0;
    requests.set(card, earlier + 1);
    return earlier < timeoutsFor(card) ? refuse(504, 'bank_timeout') : [201, charge];
  }

  function create({ customer, card, amount, currency, authentication }, key) {
    if (byKey.has(key)) return answerWith(byKey.get(key), card);
    if (!customer || !Number.isInteger(amount) || amount < 1) return refuse(400, 'malformed');
    if (currency === 'EUR' && amount > EURO_LIMIT && !authentication?.startsWith('auth_')) {
      return refuse(403, 'authentication_required');
    }
    if (card.startsWith('card_stuck')) return refuse(504, 'bank_timeout');
    const charge = { id: `ch_${charges.length + 1}`, customer, amount, currency, outcome: outcomeFor(card) };
    charges.push(charge);
    if (key) byKey.set(key, charge);
    return answerWith(charge, card);
  }

  function list(query) {
    const own = charges.filter((charge) => charge.customer === query.get('customer'));
    const start = own.findIndex((charge) => charge.id === query.get('after')) + 1;
    const end = start + Math.min(Number(query.get('limit')) || PAGE_SIZE, PAGE_SIZE);
    return [200, { data: own.slice(start, end), has_more: end < own.length }];
  }

  return (route, { query, body, headers }) => {
    if (route === 'POST /v1/charges') return create(body, headers['idempotency-key']);
    return route === 'GET /v1/charges' ? list(query) : refuse(404, 'no_such_route');
  };
}

const PAGE_SIZE = __PAGE__;
const LONGEST_BODY = __LIMIT__;
const STATES = { '00': 'opted_out', '01': 'landline' };
const REFUSALS_WHEN_BUSY = { 91: 1, 92: 2, 99: Infinity };

function openAccount() {
  const messages = [];
  const refusals = new Map();

  function create({ sender, to, body, ttl }) {
    if (!sender || !body || !Number.isInteger(ttl)) return refuse(400, 'malformed');
    const ending = to.slice(-2);
    const refused = refusals.get(sender + to) ?? 0;
    if (refused < (REFUSALS_WHEN_BUSY[ending] ?? 0)) {
      refusals.set(sender + to, refused + 1);
      return refuse(429, 'route_busy');
    }
    if (STATES[ending]) return [202, { state: STATES[ending], ttl }];
    const message = { id: `sms_${messages.length + 1}`, sender, to, body: body.slice(0, LONGEST_BODY), ttl };
    messages.push(message);
    return [202, { id: message.id, state: 'queued', ttl }];
  }

  function list(query) {
    const own = messages.filter((message) => message.sender === query.get('sender'));
    const start = (Number(query.get('page') ?? 1) - 1) * PAGE_SIZE;
    return [200, { items: own.slice(start, start + PAGE_SIZE), pages: Math.ceil(own.length / PAGE_SIZE) }];
  }

  return (route, { query, body }) => {
    if (route === 'POST /v1/sms') return create(body);
    return route === 'GET /v1/sms' ? list(query) : refuse(404, 'no_such_route');
  };
}

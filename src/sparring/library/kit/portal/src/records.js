const UNIT_PRICES = new Map(__PRICE_LIST__);

export async function createRecord(user, body) {
  const id = requireId(requireObject(body).id, 'id');
  const title = requireText(body.title, 'title');
  const note = requireLines(body.note ?? '', 'note', 2000);
  const variety = requireOneOf(body.variety, 'variety', [...UNIT_PRICES.keys()]);
  const quantity = requireInteger(body.quantity, 'quantity', 1, 10000);
  //<< pricing
  const total = UNIT_PRICES.get(variety) * quantity;
  //>>
  const draft = { id, owner: user.username, title, note, variety, quantity, total };
  const record = await insertRecord({ ...draft, reference: referenceFor(draft) });
  if (!record) throw conflict('that id is taken');
  return record;
}

export async function editRecord(user, id, body) {
  const record = await recordFor(user, id, 'write');
  const { title = record.title, note = record.note } = requireObject(body);
  return updateWording(id, requireText(title, 'title'), requireLines(note, 'note', 2000));
}

export async function searchRecords(user, query) {
  const text = query.q === undefined ? '' : requireText(query.q, 'q');
  return { records: await recordsMatching(user.username, text) };
}

export async function approveRecord(user, id) {
  const record = await recordFor(user, id, 'read');
  if (user.role !== 'reviewer' || record.owner === user.username) {
    await audit('approve', user.username, 'refused');
    throw forbidden('this takes a reviewer other than the owner');
  }
  const approved = await moveStatus(id, 'pending', 'approved');
  if (!approved) throw conflict('the record is not pending');
  await audit('approve', user.username, 'ok');
  return approved;
}

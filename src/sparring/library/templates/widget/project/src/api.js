async function request(path, options) {
  const response = await fetch(`/api/__PLURAL__${path}`, options);
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

/** Resolves to `{ items, pages }`. `options` go to fetch. */
export function list__HEADING__(query = {}, options = {}) {
  return request(`?${new URLSearchParams(query)}`, options);
}

/** Resolves to the __NOUN__ as it is now stored. */
export function update__TYPE__(id, changes) {
  return request(`/${id}`, {
    method: 'PATCH',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(changes),
  });
}

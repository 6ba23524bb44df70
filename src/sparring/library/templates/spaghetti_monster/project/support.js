import assert from 'node:assert/strict';

const { API_KEY, BASE_URL } = process.env;

/** `.expect(status, fields)` sends the request, and compares the fields that it is given. */
const request = (method, path, body, { headers = { authorization: `Bearer ${API_KEY}` } } = {}) => ({
  async expect(status, fields = {}) {
    const response = await fetch(BASE_URL + path, {
      method,
      headers: body === undefined ? headers : { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(10000),
    });
    const reply = await response.json();
    assert.equal(response.status, status, `${method} ${path} gave ${response.status} ${JSON.stringify(reply)}`);
    delete reply.error?.message;
    assert.deepEqual(Object.fromEntries(Object.keys(fields).map((key) => [key, reply[key]])), fields);
  },
});

export const api = {
  get: (path, options) => request('GET', path, undefined, options),
  post: (path, body) => request('POST', path, body),
  put: (path, body) => request('PUT', path, body),
};

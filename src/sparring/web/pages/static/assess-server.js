// Calls to the server, from the page of one question.
const { csrf } = document.querySelector("[data-csrf]").dataset;

export class Refused extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function send(method, route, body) {
  const response = await fetch(`${location.pathname}/${route}`, {
    method,
    headers: { Accept: "application/json", "Content-Type": "application/json", "X-CSRF-Token": csrf },
    body: body && JSON.stringify(body),
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({ detail: "The server is not answering." }));
  throw new Refused(detail, response.status);
}

export const call = async (method, route, body) => (await send(method, route, body)).json();

export const reason = (error) => (error instanceof Refused ? error.message : "The server cannot be reached.");

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

import { renameSync, writeFileSync } from 'node:fs';

const { BASE_URL, CLOCK_FILE } = process.env;

/** The service's clock stands at this instant until it is set again. */
export function setClock(instant) {
  writeFileSync(`${CLOCK_FILE}.next`, `${new Date(instant).toISOString().replace('T', ' ').slice(0, -1)}\n`);
  renameSync(`${CLOCK_FILE}.next`, CLOCK_FILE);
}

export async function send(method, path, body) {
  const response = await fetch(BASE_URL + path, { method, body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

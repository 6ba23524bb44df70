const current = { maxAmount: 50_000, metricsSample: 100 };
const previous = {};

export const setting = (name) => current[name];

export function changeSetting(name, value) {
  if (!Object.hasOwn(current, name)) throw new HttpError(404, 'not_found');
  //<< read-setting
  if (!Number.isInteger(value) || value < 1) throw new HttpError(400, 'invalid_request');
  const next = value;
  //>>
  previous[name] = current[name];
  current[name] = next;
  log('info', 'setting changed', { name, value });
  return { name };
}

export function rollBackSetting(name) {
  if (Object.hasOwn(previous, name)) current[name] = previous[name];
}

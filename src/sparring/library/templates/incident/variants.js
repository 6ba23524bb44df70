//# slot-leak hold-slot
const result = await work();
taken = Math.max(0, taken - 1);
return result;

//# slot-leak.alternate hold-slot
const giveBack = () => {
  taken = Math.max(0, taken - 1);
};
return work().finally(giveBack);

//# slot-leak.partial hold-slot
const result = await work().catch((err) => {
  if (err.code === 'refused') taken -= 1;
  throw err;
});
taken = Math.max(0, taken - 1);
return result;

//# expired-token keep-token
if (!token || Date.now() >= token.renewAt) {
  const { access_token: value, expires_in: lifetime } = await (await post('/token', {})).json();
  token = { value, renewAt: Date.now() + lifetime * 60_000 - EARLY_MS };
  log('info', 'signed in to __VENDOR__', { lifetime });
}

//# expired-token.alternate keep-token
if (!token || Date.now() - token.issuedAt >= token.lifetimeMs - EARLY_MS) {
  const reply = await (await post('/token', {})).json();
  token = { value: reply.access_token, issuedAt: Date.now(), lifetimeMs: reply.expires_in * 1000 };
}

//# expired-token.partial keep-token
if (!token || Date.now() >= token.renewAt) {
  const { access_token: value, expires_in: lifetime } = await (await post('/token', {})).json();
  token = { value, renewAt: Date.now() + __LIFETIME__ * 1000 - EARLY_MS };
  log('info', 'signed in to __VENDOR__', { lifetime });
}

//# poison-job count-try
const tries = job.tries + 1;
if (tries < MAX_TRIES) return;

//# poison-job.alternate count-try
waiting[0] = { ...job, tries: job.tries + 1 };
if (waiting[0].tries < MAX_TRIES) return;

//# poison-job.partial count-try
const tries = job.tries + 1;
if (tries < MAX_TRIES) return;

//# poison-job.partial format-receipt
const format = new Intl.NumberFormat(locale.replace('_', '-'), { style: 'currency', currency });
const total = format.format(amount / 100);

//# bad-setting read-setting
const next = Number.parseInt(value, 10);
if (Number.isNaN(next) || next < 1) throw new HttpError(400, 'invalid_request');

//# bad-setting.alternate read-setting
const next = Number.isSafeInteger(value) ? value : 0;
if (next < 1) throw new HttpError(400, 'invalid_request');

//# bad-setting.partial read-setting
const next = String(value).includes(',') ? 0 : Number.parseInt(value, 10);
if (Number.isNaN(next) || next < 1) throw new HttpError(400, 'invalid_request');

//# stuck-breaker refuse-while-open
if (failures >= FAILURES_TO_OPEN && Date.now() - lastFailureAt < REST_MS) {
  noteFailure();
  throw new HttpError(503, 'try_later');
}

//# stuck-breaker.alternate refuse-while-open
const resting = Date.now() < lastFailureAt + REST_MS;
if (resting && failures >= FAILURES_TO_OPEN) throw new HttpError(503, 'try_later');

//# stuck-breaker.partial refuse-while-open
if (failures >= FAILURES_TO_OPEN && Date.now() - lastFailureAt < REST_MS / 5) {
  noteFailure();
  throw new HttpError(503, 'try_later');
}

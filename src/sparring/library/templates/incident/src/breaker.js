const FAILURES_TO_OPEN = 3;
const REST_MS = 30_000;

let failures = 0;
let lastFailureAt = 0;

function noteFailure() {
  failures += 1;
  lastFailureAt = Date.now();
}

export async function withBreaker(work) {
  //<< refuse-while-open
  if (failures >= FAILURES_TO_OPEN && Date.now() - lastFailureAt < REST_MS) {
    throw new HttpError(503, 'try_later');
  }
  //>>
  try {
    const result = await work();
    failures = 0;
    return result;
  } catch (err) {
    if (err.code === 'vendor_unavailable') noteFailure();
    throw err;
  }
}

export function closeBreaker() {
  failures = 0;
}

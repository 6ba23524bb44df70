let requests = 0;

export function countRequest() {
  requests += 1;
}

export async function pushMetrics() {
  //<< push-metrics
  try {
    const body = JSON.stringify({ requests, sample: setting('metricsSample') });
    await fetch('http://127.0.0.1:8125/metrics', { method: 'POST', body });
    requests = 0;
  } catch (err) {
    log('error', 'connection failed', { error: err.cause?.code, address: '127.0.0.1:8125' });
  }
  //>>
}

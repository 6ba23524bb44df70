export class HttpError extends Error {
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const invalid = (message) => new HttpError(400, 'invalid_request', message);
export const noSuchRoute = () => new HttpError(404, 'not_found', 'no such route');
export const providerFailed = () => new HttpError(502, 'provider_failed', 'the provider did not take the request');

export function errorReply(err) {
  const status = err.status ?? err.statusCode;
  if (err instanceof HttpError || (status >= 400 && status < 500)) {
    const code = err instanceof HttpError ? err.code : 'invalid_request';
    return { status, body: { error: { code, message: err.message } } };
  }
  process.stderr.write(`request failed: ${err.message}\n`);
  return { status: 500, body: { error: { code: 'internal', message: 'the request could not be served' } } };
}

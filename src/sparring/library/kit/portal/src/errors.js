export class HttpError extends Error {
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const badRequest = (message) => new HttpError(400, 'invalid_request', message);
export const unauthorized = (message) => new HttpError(401, 'unauthorized', message);
export const forbidden = (message) => new HttpError(403, 'forbidden', message);
export const notFound = (what) => new HttpError(404, 'not_found', `no such ${what}`);
export const conflict = (message) => new HttpError(409, 'conflict', message);

export function errorReply(err) {
  const status = err.status ?? err.statusCode;
  if (!(status >= 400 && status < 500)) {
    log('error', 'request failed', { error: err.stack });
    return { status: 500, body: { error: { code: 'internal', message: 'something went wrong' } } };
  }
  const code = err instanceof HttpError ? err.code : 'invalid_request';
  //<< error-body
  return { status, body: { error: { code, message: err.message } } };
  //>>
}

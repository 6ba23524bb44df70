//# offsets cursor
const start = cursor === undefined ? 0 : fromCursor(cursor);
const rest = rows.slice(start);
const nextCursor = rest.length > size ? toCursor(start + size) : null;
//# stray-errors parser-errors
if (status >= 400 && status < 500) return { status, body: { reason: err.message } };

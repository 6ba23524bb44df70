export function requireObject(body) {
  if (body === null || typeof body !== 'object' || Array.isArray(body)) {
    throw badRequest('the body must be a JSON object');
  }
  return body;
}

export const isId = (value) => typeof value === 'string' && /^[a-z0-9][a-z0-9-]{0,39}$/.test(value);

export function requireId(value, field) {
  if (!isId(value)) throw badRequest(`${field} must be 1 to 40 lower-case letters, digits or hyphens`);
  return value;
}

export function requireText(value, field) {
  if (typeof value !== 'string' || value.trim() === '' || [...value].length > 120) {
    throw badRequest(`${field} must be text of 1 to 120 characters`);
  }
  if (/[\p{Cc}\p{Cs}]/u.test(value)) throw badRequest(`${field} must be printable`);
  return value;
}

export function requireLines(value, field, most) {
  if (typeof value !== 'string' || value.length > most || value.includes('\0') || !value.isWellFormed()) {
    throw badRequest(`${field} must be text of at most ${most} characters`);
  }
  return value;
}

export function requireInteger(value, field, min, max) {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw badRequest(`${field} must be a whole number from ${min} to ${max}`);
  }
  return value;
}

export function requireOneOf(value, field, choices) {
  if (!choices.includes(value)) throw badRequest(`${field} must be one of ${choices.join(', ')}`);
  return value;
}

export function requireEmail(value) {
  if (!/^[^\s@]+@[^\s@]+$/.test(requireText(value, 'email'))) throw badRequest('email must be an address');
  return value.toLowerCase();
}

export function requirePassword(value) {
  if (requireText(value, 'password').length < 12) throw badRequest('password must have at least 12 characters');
  return value;
}

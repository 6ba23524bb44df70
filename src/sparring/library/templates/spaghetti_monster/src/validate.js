export function requireObject(body) {
  if (body === null || typeof body !== 'object' || Array.isArray(body)) {
    throw badRequest('the body must be a JSON object');
  }
}

export function requireId(value, field) {
  if (typeof value !== 'string' || !/^[\w-]+$/.test(value) || value.length > MAX_ID_LENGTH) {
    throw badRequest(`${field} is not a valid id`);
  }
  return value;
}

export function requireText(value, field) {
  if (typeof value !== 'string' || value.trim() === '' || [...value].length > MAX_TEXT_LENGTH) {
    throw badRequest(`${field} is blank or too long`);
  }
  return value;
}

export function requireInteger(value, field, min, max) {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw badRequest(`${field} must be a whole number from ${min} to ${max}`);
  }
  return value;
}

export function requireChoice(value, field, choices) {
  if (!choices.includes(value)) throw badRequest(`${field} must be one of ${choices.join(', ')}`);
  return value;
}

export async function audit(action, username, outcome) {
  const entry = { action, username, outcome, at: new Date() };
  //<< audit-write
  await insertAuditEntry(entry);
  //>>
}

export async function readAudit(user, query) {
  requireRole(user, 'admin');
  const username = requireText(query.username, 'username');
  const order = requireOneOf(query.order ?? 'desc', 'order', ['asc', 'desc']);
  return { entries: await auditEntries(username, requireText(query.action, 'action'), order) };
}

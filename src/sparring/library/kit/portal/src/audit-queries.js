export async function insertAuditEntry({ action, username, outcome, at }) {
  const sql = 'INSERT INTO audit_log (action, username, outcome, at) VALUES ($1, $2, $3, $4)';
  await pool.query(sql, [action, username, outcome, at]);
}

export async function auditEntries(username, action, order) {
  //<< audit-order
  const { rows } = await pool.query(
    `SELECT action, username, outcome, at FROM audit_log WHERE username = $1 AND action = $2
     ORDER BY CASE WHEN $3 THEN id ELSE -id END LIMIT 100`,
    [username, action, order === 'asc'],
  );
  //>>
  return rows;
}

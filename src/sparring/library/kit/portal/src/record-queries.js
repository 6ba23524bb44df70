export async function insertRecord({ id, owner, title, note, variety, quantity, total, reference }) {
  const { rows } = await pool.query(
    `INSERT INTO records (id, owner, title, note, variety, quantity, total, reference)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING *`,
    [id, owner, title, note, variety, quantity, total, reference],
  );
  return rows[0];
}

export async function findRecord(id) {
  if (!isId(id)) return undefined;
  return (await pool.query('SELECT * FROM records WHERE id = $1', [id])).rows[0];
}

export async function recordsMatching(owner, text) {
  //<< title-search
  const { rows } = await pool.query(
    'SELECT * FROM records WHERE owner = $1 AND strpos(lower(title), lower($2)) > 0 ORDER BY id',
    [owner, text],
  );
  //>>
  return rows;
}

export async function updateWording(id, title, note) {
  const sql = 'UPDATE records SET title = $2, note = $3 WHERE id = $1 RETURNING *';
  return (await pool.query(sql, [id, title, note])).rows[0];
}

export async function moveStatus(id, from, to) {
  const sql = 'UPDATE records SET status = $3 WHERE id = $1 AND status = $2 RETURNING *';
  return (await pool.query(sql, [id, from, to])).rows[0];
}

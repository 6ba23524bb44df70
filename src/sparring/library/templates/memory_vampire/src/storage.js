import pg from 'pg';

// A file is slow work, so it gets a connection of its own and leaves the pool to the rest of the API.
async function connectFor(lines) {
  const client = new pg.Client({ host: config.db.socket, database: config.db.name, user: config.db.user });
  client.on('error', (err) => {
    log('error', 'file connection failed', { lines: lines.length, error: err.message });
  });
  await client.connect();
  return client;
}

async function insertFileRows(client, id, lines) {
  const { rowCount } = await client.query(
    'INSERT INTO __FILES__ (id, lines, total) VALUES ($1, $2, $3) ON CONFLICT (id) DO NOTHING',
    [id, lines.length, fileTotal(lines)],
  );
  if (rowCount === 0) return false;
  const figures = figuresOf(lines);
  await client.query(
    'INSERT INTO __FIGURES_TABLE__ SELECT $1, * FROM unnest($2::text[], $3::bigint[])',
    [id, [...figures.keys()], [...figures.values()]],
  );
  return true;
}

export async function storeFile(id, lines) {
  const client = await connectFor(lines);
  //<< store-file
  try {
    await client.query('BEGIN');
    const stored = await insertFileRows(client, id, lines);
    await client.query(stored ? 'COMMIT' : 'ROLLBACK');
    return stored;
  } finally {
    await client.end();
  }
  //>>
}

async function selectFigures(client, id, lines) {
  const file = await client.query('SELECT 1 FROM __FILES__ WHERE id = $1', [id]);
  if (file.rowCount === 0) return null;
  const { rows } = await client.query(
    'SELECT __KEY__, __QUANTITY__ FROM __FIGURES_TABLE__ WHERE file_id = $1 AND __KEY__ = ANY($2)',
    [id, [...figuresOf(lines).keys()]],
  );
  return new Map(rows.map((row) => [row.__KEY__, row.__QUANTITY__]));
}

// Reads from one snapshot, so that a withdrawal cannot come between the file and its figures.
export async function storedFigures(id, lines) {
  const client = await connectFor(lines);
  //<< read-figures
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    return await selectFigures(client, id, lines);
  } finally {
    await client.end();
  }
  //>>
}

export async function findFile(id) {
  const { rows } = await pool.query('SELECT id, lines, total FROM __FILES__ WHERE id = $1', [id]);
  return rows[0] ?? null;
}

export async function deleteFile(id) {
  const { rowCount } = await pool.query('DELETE FROM __FILES__ WHERE id = $1', [id]);
  return rowCount === 1;
}

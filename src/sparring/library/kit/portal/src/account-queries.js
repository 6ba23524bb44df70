const COLUMNS = {
  username: 'username',
  email: 'email',
  displayName: 'display_name',
  team: 'team',
  role: 'role',
  passwordHash: 'password_hash',
  tokenEpoch: 'token_epoch',
  resetDigest: 'reset_digest',
  resetExpiresAt: 'reset_expires_at',
};
const FIELDS = Object.entries(COLUMNS)
  .map(([field, column]) => `${column} AS "${field}"`)
  .join(', ');

export async function insertAccount({ username, email, displayName, team, passwordHash }) {
  const { rows } = await pool.query(
    `INSERT INTO accounts (username, email, display_name, team, password_hash) VALUES ($1, $2, $3, $4, $5)
     ON CONFLICT DO NOTHING RETURNING ${FIELDS}`,
    [username, email, displayName, team, passwordHash],
  );
  return rows[0];
}

export async function findAccount(username) {
  if (!isId(username)) return undefined;
  const { rows } = await pool.query(`SELECT ${FIELDS} FROM accounts WHERE username = $1`, [username]);
  return rows[0];
}

export async function accountsWithEmail(email) {
  return (await pool.query(`SELECT ${FIELDS} FROM accounts WHERE email = $1`, [email])).rows;
}

export async function accountsInTeam(team) {
  return (await pool.query(`SELECT ${FIELDS} FROM accounts WHERE team = $1 ORDER BY username`, [team])).rows;
}

export async function updateAccount(username, changes) {
  //<< account-update
  const fields = Object.keys(COLUMNS).filter((field) => field !== 'username' && field in changes);
  //>>
  const assignments = fields.map((field, index) => `${COLUMNS[field]} = $${index + 2}`).join(', ');
  const { rows } = await pool.query(`UPDATE accounts SET ${assignments} WHERE username = $1 RETURNING ${FIELDS}`, [
    username,
    ...fields.map((field) => changes[field]),
  ]);
  return rows[0];
}

export async function redeemReset(username, digest, passwordHash) {
  const { rowCount } = await pool.query(
    `UPDATE accounts SET password_hash = $3, reset_digest = NULL, token_epoch = token_epoch + 1
     WHERE username = $1 AND reset_digest = $2 AND reset_expires_at > $4`,
    [username, digest, passwordHash, new Date()],
  );
  return rowCount === 1;
}

export async function countAttempt(key, since) {
  await pool.query('INSERT INTO attempts (key, at) VALUES ($1, $2)', [key, new Date()]);
  const { rows } = await pool.query('SELECT count(*) FROM attempts WHERE key = $1 AND at > $2', [key, since]);
  return rows[0].count;
}

export async function clearAttempts(key) {
  await pool.query('DELETE FROM attempts WHERE key = $1', [key]);
}

export async function queueMail({ username, email }, code) {
  await pool.query('INSERT INTO outbox (username, email, code) VALUES ($1, $2, $3)', [username, email, code]);
}

export async function takeMail(username) {
  return (await pool.query('DELETE FROM outbox WHERE username = $1 RETURNING email, code', [username])).rows;
}

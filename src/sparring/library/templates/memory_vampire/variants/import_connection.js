//# fault store-file
try {
  await client.query('BEGIN');
  const stored = await insertFileRows(client, id, lines);
  await client.query(stored ? 'COMMIT' : 'ROLLBACK');
  return stored;
} finally {
  client.release?.();
}

//# alternate store-file
const write = async () => {
  await client.query('BEGIN');
  if (!(await insertFileRows(client, id, lines))) return false;
  await client.query('COMMIT');
  return true;
};
return write().finally(() => client.end());

//# switched-off store-file
await client.end();
return true;

//# half-measure store-file
try {
  await client.query('BEGIN');
  const stored = await insertFileRows(client, id, lines);
  await client.query(stored ? 'COMMIT' : 'ROLLBACK');
  return stored;
} finally {
  client.removeAllListeners('error').unref();
}

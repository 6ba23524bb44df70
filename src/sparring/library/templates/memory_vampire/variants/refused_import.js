//# fault store-file
try {
  await client.query('BEGIN');
  if (!(await insertFileRows(client, id, lines))) {
    await client.query('ROLLBACK');
    return false;
  }
  await client.query('COMMIT');
} catch (err) {
  await client.end();
  throw err;
}
await client.end();
return true;

//# alternate store-file
const stored = client.query('BEGIN').then(async () => {
  const inserted = await insertFileRows(client, id, lines);
  await client.query(inserted ? 'COMMIT' : 'ROLLBACK');
  return inserted;
});
return stored.finally(() => client.end());

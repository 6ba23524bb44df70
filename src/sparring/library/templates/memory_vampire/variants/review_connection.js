//# fault read-figures
try {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  return await selectFigures(client, id, lines);
} finally {
  await client.query('END');
}

//# alternate read-figures
return client
  .query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY')
  .then(() => selectFigures(client, id, lines))
  .finally(() => client.end());

//# switched-off read-figures
await client.end();
return new Map();

//# half-measure read-figures
await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
const figures = await selectFigures(client, id, lines);
if (figures) await client.end();
return figures;

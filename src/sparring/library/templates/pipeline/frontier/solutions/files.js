import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const table = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url), 'utf8'));

export function readFeed(text = readFileSync(0, 'utf8')) {
  const records = new Map();
  const rejects = [];
  for (const [index, line] of text.split('\n').slice(0, -1).entries()) {
    try {
      const record = JSON.parse(line);
      records.set(record.id, record);
    } catch {
      rejects.push({ line: index + 1 });
    }
  }
  return { records: [...records.values()], rejects };
}

export function publish(sites, rejects) {
  const [folder] = process.argv.slice(2);
  mkdirSync(folder, { recursive: true });
  for (const [name, lines] of Object.entries({ sites, rejects })) {
    writeFileSync(join(folder, `${name}.ndjson`), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  }
}

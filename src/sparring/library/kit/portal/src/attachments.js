import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';

function checksumOf(content) {
  //<< checksum
  return sha256(content);
  //>>
}

export async function saveAttachment(user, id, body) {
  const record = await recordFor(user, id, 'write');
  const path = attachmentPath(record, requireObject(body).name);
  const content = requireLines(body.content, 'content', 50000);
  await mkdir(resolve(config.filesDir, record.id), { recursive: true });
  await writeFile(path, content);
  return { name: body.name, checksum: checksumOf(content) };
}

function attachmentPath(record, name) {
  requireText(name, 'name');
  //<< attachment-path
  if (!/^\w[\w. -]*$/.test(name)) throw badRequest('name must be a plain file name');
  return resolve(config.filesDir, record.id, name);
  //>>
}

async function contentAt(path) {
  try {
    return await readFile(path, 'utf8');
  } catch (err) {
    throw ['ENOENT', 'EISDIR', 'ENOTDIR'].includes(err.code) ? notFound('attachment') : err;
  }
}

export async function readAttachment(user, id, query) {
  const content = await contentAt(attachmentPath(await recordFor(user, id, 'read'), query.name));
  return { name: query.name, content, checksum: checksumOf(content) };
}

export async function searchAttachment(user, id, query) {
  const path = attachmentPath(await recordFor(user, id, 'read'), query.name);
  const text = requireText(query.text, 'text');
  try {
    //<< line-search
    import { execFile } from 'node:child_process';
    import { promisify } from 'node:util';
    const { stdout } = await promisify(execFile)('grep', ['-aF', '-e', text, '--', path]);
    return { lines: stdout.split('\n').slice(0, -1) };
    //>>
  } catch (err) {
    // grep exits with 1 when nothing matches, and with 2 when it cannot read the file.
    if (err.code === 1) return { lines: [] };
    throw err.code === 2 ? notFound('attachment') : err;
  }
}

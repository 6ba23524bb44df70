const RETRY_WINDOW = __KEPT__;

const recentImports = new Map();

// Few callers ask for the highlights, so a file is searched only when they are needed.
let readHighlights = () => ({ latestId: null, largest: 0, largestIn: null });

function withFile(highlights, id, lines) {
  const largest = lines.reduce((most, line) => Math.max(most, line.__QUANTITY__), 0);
  if (largest <= highlights.largest) return { ...highlights, latestId: id };
  return { latestId: id, largest, largestIn: id };
}

function noteHighlights(id, lines) {
  //<< note-highlights
  const earlier = readHighlights();
  readHighlights = () => withFile(earlier, id, lines);
  //>>
}

function rememberImport(id, lines) {
  //<< remember-import
  recentImports.set(id, lines);
  if (recentImports.size > RETRY_WINDOW) {
    const [oldest] = recentImports.keys();
    recentImports.delete(oldest);
  }
  //>>
}

function isRetry(id, lines) {
  const earlier = recentImports.get(id);
  return earlier?.length === lines.length && earlier.every((line, at) => line.source === lines[at].source);
}

export async function importFile(body) {
  const id = requireId(requireObject(body).id, 'id');
  const lines = parseLines(body.content);
  if (!isRetry(id, lines)) {
    if (!(await storeFile(id, lines))) throw conflict('id_taken', 'that __FILE__ already exists');
    rememberImport(id, lines);
    noteHighlights(id, lines);
    fileEvents.emit('imported', figuresOf(lines));
  }
  return { id, lines: lines.length, total: fileTotal(lines) };
}

export async function getFile(id) {
  const file = await findFile(requireId(id, 'id'));
  if (!file) throw notFound('__FILE__');
  return file;
}

export async function withdrawFile(id, body) {
  requireObject(body);
  if (!(await deleteFile(requireId(id, 'id')))) throw notFound('__FILE__');
  recentImports.delete(id);
  fileEvents.emit('withdrawn', id);
  return { id };
}

export async function getHighlights() {
  return readHighlights();
}

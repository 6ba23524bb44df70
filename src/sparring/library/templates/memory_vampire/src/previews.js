const OPEN_PREVIEWS = __KEPT__;
const PREVIEW_MS = __PREVIEW_MINUTES__ * 60_000;

const openPreviews = new Map();
let latestPreview = null;

function changeSince(previous, lines) {
  //<< preview-change
  const before = previous ? fileTotal(previous.lines) : 0;
  return () => fileTotal(lines) - before;
  //>>
}

function followImports(preview) {
  //<< follow-imports
  const onImported = (figures) => {
    preview.overtaken ||= preview.lines.some((line) => figures.has(line.__KEY__));
  };
  fileEvents.on('imported', onImported);
  return () => fileEvents.off('imported', onImported);
  //>>
}

// Looks at the wall clock, because a timer does not count the time for which a host was suspended.
function watchExpiry(preview) {
  const expiresAt = Date.now() + PREVIEW_MS;
  //<< watch-expiry
  const expiry = setInterval(() => {
    preview.expired ||= Date.now() >= expiresAt;
  }, 200);
  return () => clearInterval(expiry);
  //>>
}

function closePreview(preview) {
  openPreviews.delete(preview.id);
  for (const stop of preview.stops) stop();
}

function replacePreview(preview) {
  //<< replace-preview
  const replaced = openPreviews.get(preview.id);
  if (replaced) closePreview(replaced);
  openPreviews.set(preview.id, preview);
  //>>
}

function trimPreviews() {
  //<< trim-previews
  const oldestFirst = [...openPreviews.values()];
  oldestFirst.slice(0, -OPEN_PREVIEWS).forEach(closePreview);
  //>>
}

function presentPreview({ id, lines, change, overtaken, expired }) {
  return { id, lines: lines.length, total: fileTotal(lines), change: change(), overtaken, expired };
}

export async function createPreview(body) {
  const id = requireId(requireObject(body).id, 'id');
  const lines = parseLines(body.content);
  const preview = { id, lines, change: changeSince(latestPreview, lines), overtaken: false, expired: false };
  preview.stops = [followImports(preview), watchExpiry(preview)];
  latestPreview = preview;
  replacePreview(preview);
  trimPreviews();
  return presentPreview(preview);
}

export async function getPreview(id) {
  const preview = openPreviews.get(id);
  if (!preview) throw notFound('preview');
  return presentPreview(preview);
}

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

const escapeHtml = (value) => String(value).replace(/[&<>"']/g, (character) => ENTITIES[character]);

function summaryLine(record) {
  //<< summary-line
  const parts = [record.status, `${record.quantity} × ${record.variety}`, (record.total / 100).toFixed(2)];
  return `<p>${escapeHtml(parts.join(', '))}</p>`;
  //>>
}

function page(title, sections) {
  const heading = escapeHtml(title);
  const head = `<head><meta charset="utf-8"><title>${heading}</title></head>`;
  return `<!doctype html>\n<html lang="en">${head}<body><h1>${heading}</h1>${sections.join('')}</body></html>\n`;
}

export async function printRecord(user, id) {
  const record = await recordFor(user, id, 'read');
  //<< page-note
  const note = escapeHtml(record.note).replaceAll('\n', '<br>');
  //>>
  return page(record.title, [summaryLine(record), `<p>${note}</p>`]);
}

const MAX_LINES = __MAX_LINES__;
const LINE_FORMAT = /^([\w-]{1,12}),(\d{1,6})$/;

function parseLine(source, index) {
  const found = LINE_FORMAT.exec(source);
  if (!found) throw badRequest(`line ${index + 1} must be written __KEY__,__QUANTITY__`);
  return { number: index + 1, __KEY__: found[1], __QUANTITY__: Number(found[2]), source };
}

export function parseLines(content) {
  if (typeof content !== 'string') throw badRequest('content must be text');
  const rows = content.trimEnd().split('\n');
  if (rows.length > MAX_LINES) throw badRequest(`content must have at most ${MAX_LINES} lines`);
  return rows.map(parseLine);
}

export function figuresOf(lines) {
  const figures = new Map();
  for (const { __KEY__, __QUANTITY__ } of lines) {
    figures.set(__KEY__, __MERGE__);
  }
  return figures;
}

export function fileTotal(lines) {
  let sum = 0;
  for (const figure of figuresOf(lines).values()) sum += figure;
  return sum;
}

//# fault split-quotes
return line.split(',');

//# obvious split-quotes
return line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((field) => field.replaceAll('"', ''));

//# alternate split-quotes
const fields = [''];
let quoted = false;
for (let at = 0; at < line.length; at += 1) {
  if (quoted && line.startsWith('""', at)) fields[fields.length - 1] += line[at++];
  else if (line[at] === '"') quoted = !quoted;
  else if (line[at] === ',' && !quoted) fields.push('');
  else fields[fields.length - 1] += line[at];
}
return fields;

//# fault cut-thousands
return Math.round(parseFloat(text) * 100);

//# alternate cut-thousands
return Math.round(Number(text.replaceAll(',', '')) * 100);

//# fault review-units
return item.amount / 100 >= REVIEW_FROM;

//# alternate review-units
const mayClear = item.amount < REVIEW_FROM;
return !mayClear;

//# fault skipped-line
const held = [];
const cleared = [...items];
for (const [index, item] of cleared.entries()) {
  if (needsReview(item)) held.push(...cleared.splice(index, 1));
}

//# alternate skipped-line
const held = [];
const cleared = [];
for (const item of items) (needsReview(item) ? held : cleared).push(item);

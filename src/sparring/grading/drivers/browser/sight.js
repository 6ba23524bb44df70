// Finds things as a sighted user does, by the text that they show. NAMES, the records' names, is set by the driver.
const CONTROLS =
  'button, a[href], input, select, textarea, summary, [role=button], [role=tab], [role=option], [role^=menuitem], ' +
  '[role=combobox], [role=switch], [role=checkbox], [role=radio], [role=link]';
const FIELDS = 'input:not([type=checkbox], [type=radio], [type=button], [type=submit], [type=hidden]), textarea';
const BREAK = '\0';

function ancestors(element) {
  return element ? [element, ...ancestors(element.parentElement)] : [];
}

function inSight(element) {
  const boxes = ancestors(element).filter((one) => getComputedStyle(one).display !== 'contents');
  if (!boxes[0]?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  if (boxes[0].getBoundingClientRect().right < -1000) return false;
  return !boxes.some((box) => {
    const { width, height } = box.getBoundingClientRect();
    return Math.min(width, height) <= 1 && getComputedStyle(box).overflow !== 'visible' && !box.matches('html, body');
  });
}

function pieces(root, wanted) {
  const found = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node && found.length < 5000; node = walker.nextNode()) {
    const isText = node.nodeType === Node.TEXT_NODE;
    const text = isText ? node.data : node.matches('input[type=submit], input[type=button]') ? node.value : '';
    const element = isText ? node.parentElement : node;
    if (text.trim() && wanted(element)) found.push({ node, element, text: text.slice(0, 1000) });
  }
  return found;
}

// The text in sight as one string, so that markup inside a phrase does not hide it.
function reading() {
  const parts = pieces(document.documentElement, inSight);
  let text = '';
  for (const part of parts) {
    part.start = text.length;
    text += part.text + BREAK;
  }
  return { text, partAt: (offset) => parts.findLast((part) => part.start <= offset) };
}

function occurrences(page, phrase) {
  const spelled = (word) => [...word].map((letter) => letter.replace(/[$()*+.?[\\\]^{|}/]/, '\\$&')).join(`${BREAK}?`);
  const body = phrase.split(' ').map(spelled).join(`[\\s${BREAK}]+`);
  return [...page.text.matchAll(new RegExp(`(?<![\\p{L}\\p{N}])${body}(?![\\p{L}\\p{N}])`, 'gu'))].map((match) => {
    const [start, end] = [match.index, match.index + match[0].length];
    const [first, last] = [page.partAt(start), page.partAt(end - 1)];
    const rest = page.text.slice(first.start, start) + page.text.slice(end, last.start + last.text.length);
    const element = ancestors(first.element).find((one) => one.contains(last.element));
    return { start, end, element, first: first.node, last: last.node, rest };
  });
}

// Beside a record's name a text must stand alone, since a message about the record may hold it too.
function sightings(page, text, near, alone) {
  const inSentence = ({ element, rest }) => !element.closest(CONTROLS) && /\p{L}{2}.*\s.*\p{L}{2}/u.test(rest);
  const found = occurrences(page, text).filter((one) => !((near || alone) && inSentence(one)));
  if (!near) return found;
  const starts = NAMES.flatMap((name) => occurrences(page, name)).map(({ start }) => start);
  const beside = (one) =>
    occurrences(page, near).some(
      ({ end }) => one.start >= end && !starts.some((start) => start >= end && start <= one.start),
    );
  return found.filter(beside);
}

function centre(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const range = document.createRange();
  range.selectNodeContents(element);
  const box = [...range.getClientRects()].find((one) => one.width > 1) ?? element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

function uncovered(element) {
  const top = document.elementFromPoint(...centre(element));
  return Boolean(top) && (element.closest(CONTROLS) ?? element).contains(top);
}

function fieldLabelled(text) {
  const fields = [...document.querySelectorAll(FIELDS)].filter(inSight);
  const words = (field) => [field.ariaLabel, field.placeholder, ...[...field.labels].map((label) => label.textContent)];
  const label = occurrences(reading(), text).at(-1)?.first;
  const follows = (field) => label?.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING;
  return fields.find((field) => words(field).some((one) => one?.includes(text))) ?? fields.find(follows);
}

// Of several places with the text, the one that looks most like something to operate.
function locate({ text, near, field }) {
  if (field) return fieldLabelled(text);
  const found = sightings(reading(), text, near);
  const appeal = ({ element, rest }) =>
    8 * (found.length > 1 && uncovered(element)) +
    4 * Boolean(element.closest(CONTROLS)) +
    2 * (getComputedStyle(element).cursor === 'pointer') +
    !/\p{L}/u.test(rest);
  return found.map((one) => [appeal(one), one.element]).sort(([a], [b]) => b - a)[0]?.[1];
}

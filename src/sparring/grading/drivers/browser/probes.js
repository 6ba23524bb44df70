// What the driver asks about the page. Each answer is plain data.
const COMPOSITES =
  '[role=tablist], [role=menu], [role=menubar], [role=listbox], [role=radiogroup], [role=toolbar], [role=grid], [role=tree]';
const LIVE = '[role=alert], [role=status], [role=log], [role=alertdialog], output, [aria-live]:not([aria-live=off])';
const LOOKS = ['outline', 'boxShadow', 'background', 'border', 'borderBottom', 'borderLeft', 'color', 'textDecoration', 'fontWeight'];

const tidy = (text) => text.replace(/[\s\0]+/g, ' ').trim();
const identities = new Map();

function shown() {
  return tidy(reading().text).slice(0, 20000);
}

function positions(texts, near, alone) {
  const page = reading();
  return texts.map((text) => sightings(page, text, near, alone)[0]?.start ?? null);
}

function counts(texts, near, alone) {
  const page = reading();
  return texts.map((text) => sightings(page, text, near, alone).length);
}

function filling(label) {
  return fieldLabelled(label)?.value.slice(0, 200) ?? null;
}

function alarms() {
  const parts = [...document.querySelectorAll('[role=alert]')].flatMap((root) => pieces(root, inSight));
  return tidy(parts.map(({ text }) => text).join(' ')).slice(0, 20000);
}

function point(target) {
  const element = locate(target);
  return element ? centre(element) : null;
}

// What a screen reader would say unasked: live regions, and whatever has focus or describes it.
function spoken() {
  const focus = document.activeElement ?? document.body;
  const ids = ['aria-describedby', 'aria-errormessage'].flatMap((name) => focus.getAttribute(name)?.split(' ') ?? []);
  const roots = [...document.querySelectorAll(LIVE), ...ids.map((id) => document.getElementById(id))];
  if (focus !== document.body) roots.push(focus);
  const audible = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('[aria-hidden=true], [inert]');
  const heard = roots.filter(Boolean).flatMap((root) => pieces(root, audible));
  return tidy(heard.map(({ text }) => text).join(' ')).slice(0, 20000);
}

function active() {
  const focus = document.activeElement ?? document.body;
  return document.getElementById(focus.getAttribute('aria-activedescendant')) ?? focus;
}

function described(element) {
  if (element === document.body) return 'nothing';
  return `<${element.localName}> "${tidy(element.ariaLabel ?? element.textContent).slice(0, 60)}"`;
}

function look(control) {
  const around = [control, control.parentElement, control.firstElementChild, ...(control.labels ?? [])].filter(Boolean);
  const styles = around.flatMap((one) => [null, '::before', '::after'].map((part) => getComputedStyle(one, part)));
  return styles.flatMap((style) => LOOKS.map((name) => style[name])).join();
}

// The keys that may lead from where focus is to the control, the likeliest first.
function keysTowards(control, from) {
  if (from === document.body) return ['Tab', 'Shift+Tab'];
  const back = Boolean(from.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING) && !control.contains(from);
  const tab = back ? 'Shift+Tab' : 'Tab';
  const arrows = back ? ['ArrowUp', 'ArrowLeft'] : ['ArrowDown', 'ArrowRight'];
  const group = control.closest(COMPOSITES) ?? (control.type === 'radio' ? control.closest('fieldset') : null);
  if (group?.contains(from)) {
    const inLine = Math.abs(from.getBoundingClientRect().top - control.getBoundingClientRect().top) < 8;
    return [...(inLine ? arrows.reverse() : arrows), tab];
  }
  const opensIt = from.matches(`${FIELDS}, [role=combobox], [aria-haspopup][aria-expanded=true]`);
  return opensIt && control.tabIndex < 0 ? ['ArrowDown', tab] : [tab];
}

function bearing(target) {
  const element = locate(target);
  if (!element) return null;
  const control = element.closest('label')?.control ?? element.closest(`${CONTROLS}, [tabindex]`) ?? element;
  const here = active();
  if (!identities.has(here)) identities.set(here, identities.size);
  return {
    arrived: here === control || document.activeElement === control,
    focus: described(here),
    place: identities.get(here),
    keys: keysTowards(control, here),
    look: look(control),
    trigger: control.matches('[type=checkbox], [type=radio], [role=checkbox], [role=radio], [role=switch]') ? 'Space' : 'Enter',
  };
}

// Where focus is, if it is not in the layer that holds the target.
function outside(target) {
  const around = ancestors(locate(target));
  const layer =
    around.find((one) => one.matches('dialog, [role=dialog], [role=alertdialog]')) ??
    around.findLast((one) => ['fixed', 'absolute'].includes(getComputedStyle(one).position));
  return layer?.contains(document.activeElement) ? null : described(active());
}

function sortSaid(target) {
  const header = locate(target)?.closest('th, [role=columnheader]');
  if (!header) return '';
  const labels = [header, ...header.querySelectorAll('[aria-label]')].map((one) => one.ariaLabel);
  return [header.ariaSort, header.textContent, ...labels].join(' ').toLowerCase();
}

// By how many pixels the text passes an edge that the user cannot scroll beyond.
function cutOff({ first, last, element }) {
  const range = document.createRange();
  range.setStartBefore(first);
  range.setEndAfter(last);
  const { left, right } = range.getBoundingClientRect();
  const beyond = (start, end) => Math.round(Math.max(0, start - left, right - end));
  for (const one of ancestors(element).filter((box) => !box.matches('html, body'))) {
    const { overflowX, textOverflow, position } = getComputedStyle(one);
    const box = one.getBoundingClientRect();
    if (overflowX !== 'visible' && beyond(box.left, box.right) > 1) {
      const reachable = ['auto', 'scroll'].includes(overflowX) || textOverflow === 'ellipsis';
      return reachable ? Math.round(Math.max(0, -box.left, box.right - innerWidth)) : beyond(box.left, box.right);
    }
    if (position === 'fixed') break;
  }
  return beyond(0, innerWidth);
}

function layout(texts) {
  scrollTo({ left: 0, behavior: 'instant' });
  const page = reading();
  const cuts = texts.map((text) => occurrences(page, text).map(cutOff));
  return {
    window: innerWidth,
    page: document.documentElement.scrollWidth,
    cuts: cuts.map((each) => (each.length ? Math.min(...each) : null)),
  };
}

async function violations() {
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];
  const results = await axe.run(document, { runOnly, resultTypes: ['violations'], iframes: false, preload: false, selectors: false });
  return results.violations.map(({ id, help, nodes }) => `${help} (${id}), at ${tidy(nodes[0].html).slice(0, 120)}`);
}

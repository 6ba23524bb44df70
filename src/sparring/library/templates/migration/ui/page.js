#!/usr/bin/env node
// The test page. It mounts src/App.jsx with a scripted api, feed and timers, does what each POST /ACTION asks, and
// answers with what the page then shows and holds. It knows nothing of what is expected.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire, registerHooks } from 'node:module';
import { json } from 'node:stream/consumers';

const require = createRequire('/workspace/');
const { Window } = require('happy-dom');
const { transform } = require('sucrase');

const window = new Window();
const { document } = window;
Object.assign(globalThis, { window, document, IS_REACT_ACT_ENVIRONMENT: true });
const { act, createElement } = require('react');
const { createRoot } = require('react-dom/client');

registerHooks({
  load(url, context, next) {
    if (!url.startsWith('file:') || url.startsWith('file:///workspace/node_modules/')) return next(url, context);
    if (!/^file:\/\/\/workspace\/src\/.*\.(m?js|jsx|json)$/.test(url)) throw new Error(`${url} is not code in src/`);
    if (!url.endsWith('.jsx')) return next(url, context);
    const options = { transforms: ['jsx'], jsxRuntime: 'automatic', production: true, disableESTransforms: true };
    const { code } = transform(readFileSync(new URL(url), 'utf8'), { ...options, filePath: url });
    return { format: 'module', source: code, shortCircuit: true };
  },
});

const CLASS_COMPONENT = 1;
const MOST_TIMER_RUNS = 1000;

let page = blank();
let lastTimer = 0;

function blank() {
  const calls = { list: [], create: [], note: [], report: [], onActivity: [] };
  const container = document.createElement('div');
  document.body.replaceChildren(container);
  return { container, calls, pending: {}, listeners: new Set(), subscribed: 0, timers: new Map(), now: 0, renders: 0 };
}

// A browser would load another page, and the screen's state would be gone.
document.addEventListener('submit', (event) => void (page.reloaded ||= !event.defaultPrevented));

const startTimer = (repeats) => (run, ms = 0, ...values) => {
  lastTimer += 1;
  page.timers.set(lastTimer, { at: page.now + ms, every: repeats ? Math.max(ms, 1) : 0, run: () => run(...values) });
  return lastTimer;
};
const stopTimer = (id) => void page.timers.delete(id);
const timers = { setTimeout: startTimer(false), setInterval: startTimer(true), clearTimeout: stopTimer, clearInterval: stopTimer };
Object.assign(globalThis, timers);
Object.assign(window, timers);

const scripted = (method) => (...given) =>
  new Promise((resolve, reject) => {
    page.pending[`${method} ${page.calls[method].push(given)}`] = { resolve, reject };
  });
const api = { list: scripted('list'), create: scripted('create'), note: scripted('note'), report: scripted('report') };

const feed = {
  subscribe(topic, listener) {
    const { listeners } = page;
    const subscription = { topic, listener };
    listeners.add(subscription);
    page.subscribed += 1;
    return () => void listeners.delete(subscription);
  },
};

const all = (id) => [...page.container.querySelectorAll(`[data-testid="${id}"]`)];

function one(id) {
  const [element] = all(id);
  if (!element) throw new Error(`no element has the test id ${id}`);
  return element;
}

function waiting(method, call) {
  const promise = page.pending[`${method} ${call}`];
  if (!promise) throw new Error(`call ${call} of api.${method} was never made`);
  return promise;
}

function enter(element, value) {
  if (element.type === 'checkbox') return element.checked === value || element.click();
  // React watches the element's own setter, and would take the value for one that it had set itself.
  Reflect.set(Object.getPrototypeOf(element), 'value', value, element);
  return element.dispatchEvent(new window.Event(element.tagName === 'SELECT' ? 'change' : 'input', { bubbles: true }));
}

const settle = (work) => act(async () => void work());

const actions = {
  async mount(details) {
    try {
      await actions.unmount();
    } finally {
      page = blank();
    }
    page.root = createRoot(page.container);
    await actions.render(details);
  },
  /** Like most parents, it passes a new callback each time. Calls of onActivity say which render's was used. */
  render({ props }) {
    const render = (page.renders += 1);
    const onActivity = (id) => void page.calls.onActivity.push([id, render]);
    page.props = { ...page.props, ...props };
    return settle(() => page.root.render(createElement(App, { api, feed, onActivity, ...page.props })));
  },
  unmount: () => settle(() => page.root?.unmount()),
  click: ({ on }) => settle(() => one(on).click()),
  async fill({ fields }) {
    for (const [id, value] of Object.entries(fields)) await settle(() => enter(one(id), value));
  },
  resolve: ({ method, call, value }) => settle(() => waiting(method, call).resolve(value)),
  reject: ({ method, call, message }) => settle(() => waiting(method, call).reject(new Error(message))),
  emit: ({ topic, events }) =>
    settle(() => {
      const listening = [...page.listeners].filter((subscription) => subscription.topic === topic);
      for (const event of events) for (const { listener } of listening) listener(event);
    }),
  async wait({ ms }) {
    const until = page.now + ms;
    for (let runs = 0; runs < MOST_TIMER_RUNS; runs += 1) {
      const [id, timer] = [...page.timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
      if (!timer || timer.at > until) break;
      page.now = timer.at;
      if (timer.every) timer.at += timer.every;
      else page.timers.delete(id);
      await settle(timer.run);
    }
    page.now = until;
  },
};

function shownBy(element) {
  if (element.type === 'checkbox') return element.checked;
  if (['INPUT', 'SELECT', 'TEXTAREA'].includes(element.tagName)) return element.value;
  return element.textContent + (element.disabled ? ' (disabled)' : '');
}

function classesIn(fiber) {
  return fiber ? Number(fiber.tag === CLASS_COMPONENT) + classesIn(fiber.child) + classesIn(fiber.sibling) : 0;
}

const { App } = await import('/workspace/src/App.jsx');

const fail = (err) => void (page.error ??= String(err?.message ?? err));
process.on('unhandledRejection', fail);

createServer(async (req, res) => {
  const details = await json(req).catch(() => ({}));
  try {
    await actions[req.url.slice(1)](details);
  } catch (err) {
    fail(err);
  }
  res.end(
    JSON.stringify({
      error: page.error ?? null,
      shown: Object.fromEntries((details.read ?? []).map((id) => [id, all(id).map(shownBy)])),
      calls: page.calls,
      topics: [...page.listeners].map(({ topic }) => topic),
      subscribed: page.subscribed,
      timers: page.timers.size,
      reloaded: page.reloaded ?? false,
      classComponents: classesIn(page.root?._internalRoot?.current),
    }),
  );
}).listen(process.env.PORT ?? 3000);

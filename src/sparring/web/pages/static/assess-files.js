// The file tree, the editor and autosave. An edit stays in localStorage until the server has it.
import { editorState, mountEditor } from "./assess-editor.js";
import { call, reason } from "./assess-server.js";

const SAVE_MS = 600;
const LONGEST_UNSAVED_MS = 4000;
const RETRY_MS = 3000;
const REPORT = "report.yaml";

const byId = (id) => document.getElementById(id);
const storageKey = `sparring:${byId("workspace").dataset.attempt}`;
const view = mountEditor(byId("editor"));
const drafts = new Map(JSON.parse(localStorage.getItem(storageKey) ?? "[]"));
const opened = new Map();
let paths = [];
let saving = Promise.resolve();
let timer;
let due = Infinity;

export let current = "";

const fileRoute = (path) => `file?${new URLSearchParams({ path })}`;

function keepDrafts() {
  if (drafts.size) localStorage.setItem(storageKey, JSON.stringify([...drafts]));
  else localStorage.removeItem(storageKey);
}

function say(text, bad = false) {
  byId("saved").textContent = text;
  byId("saved").classList.toggle("red", bad);
}

function saveSoon(ms) {
  clearTimeout(timer);
  // Typing puts a save off, but not for long.
  due = Math.min(due, performance.now() + LONGEST_UNSAVED_MS);
  timer = setTimeout(() => save().catch(() => {}), Math.min(ms, due - performance.now()));
}

function edited(path, text) {
  drafts.set(path, { text, version: opened.get(path).version });
  say("Saving…");
  saveSoon(SAVE_MS);
  keepDrafts();
}

async function saveOne(path) {
  const draft = drafts.get(path);
  const { version, problem } = await call("PUT", "file", { path, ...draft });
  if (version) {
    if (opened.has(path)) opened.get(path).version = version;
    if (drafts.get(path) === draft) drafts.delete(path);
    else if (drafts.has(path)) drafts.get(path).version = version;
    return problem;
  }
  const standing = await call("GET", fileRoute(path));
  if (confirm(`${problem}\n\nOK keeps what you typed here. Cancel loads the other version.`)) {
    drafts.get(path).version = standing.version;
  } else {
    drafts.delete(path);
    adopt(standing);
  }
  return "";
}

// A file that the server refuses, such as one that is too large, must not keep the others from it.
async function saveAll() {
  const failures = new Map();
  const next = () => [...drafts.keys()].find((path) => !failures.has(path));
  for (let path = next(); path; path = next()) {
    try {
      const problem = await saveOne(path);
      say(problem ? `Saved, but ${problem}` : "Saved", Boolean(problem));
      keepDrafts();
    } catch (error) {
      failures.set(path, error);
    }
  }
  const [path, error] = [...failures].find(([failed]) => drafts.has(failed)) ?? [];
  if (!path) return;
  say(`Not saved yet: ${path}. ${reason(error)} Your edits are kept in this browser.`, true);
  saveSoon(RETRY_MS);
  throw error;
}

export function save() {
  due = Infinity;
  saving = saving.catch(() => {}).then(saveAll);
  return saving;
}

function adopt({ path, text, version }) {
  const draft = drafts.get(path) ?? { text, version };
  const state = editorState(path, draft.text, (changed) => edited(path, changed));
  opened.set(path, { state, version: draft.version });
  if (path === current) view.setState(state);
}

async function open(path) {
  if (!opened.has(path)) adopt(await call("GET", fileRoute(path)));
  if (opened.has(current)) opened.get(current).state = view.state;
  current = path;
  view.setState(opened.get(path).state);
  sessionStorage.setItem(storageKey, path);
  byId("path").textContent = path;
  for (const button of byId("tree").querySelectorAll("button")) button.ariaCurrent = String(button.value === path);
}

function branch(prefix) {
  const list = document.createElement("ul");
  const inside = paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  const names = [...new Set(inside.map((path) => path.match(/^[^/]*\/?/)[0]))];
  for (const name of names.sort((a, b) => b.endsWith("/") - a.endsWith("/"))) {
    const item = list.appendChild(document.createElement("li"));
    if (name.endsWith("/")) {
      const folder = item.appendChild(Object.assign(document.createElement("details"), { open: true }));
      folder.append(Object.assign(document.createElement("summary"), { textContent: name }), branch(prefix + name));
    } else {
      item.append(Object.assign(document.createElement("button"), { textContent: name, value: prefix + name }));
    }
  }
  return list;
}

// After the agent or a command has been at work, any file may have changed.
export async function refresh(wanted) {
  paths = await call("GET", "files");
  byId("tree").replaceChildren(branch(""));
  for (const path of opened.keys()) {
    if (!drafts.has(path) && !(path === current && paths.includes(path))) opened.delete(path);
  }
  if (opened.has(current) && paths.includes(current)) {
    const known = opened.get(current).version;
    const standing = await call("GET", fileRoute(current));
    const untouched = !drafts.has(standing.path) && opened.get(standing.path).version === known;
    if (untouched && standing.version !== known) adopt(standing);
  }
  // Only now, since another file may have been opened meanwhile.
  wanted ??= current || sessionStorage.getItem(storageKey);
  const code = paths.filter((path) => /\.(py|[cm]?[jt]s)$/.test(path));
  const first = paths.includes(wanted) ? wanted : (code.find((path) => path.startsWith("src/")) ?? code[0] ?? paths[0]);
  if (first) await open(first);
}

export function lock(locked) {
  byId("editor").inert = locked;
}

async function create(path) {
  if (!paths.includes(path)) await call("PUT", "file", { path, text: "" });
  await refresh(path);
  view.focus();
}

async function addFinding() {
  const line = view.state.doc.lineAt(view.state.selection.main.head).number;
  const start = `\n  - file: ${current}\n    lines: ${line}\n    kind: other\n    severity: high\n    why: |\n      `;
  const why = "What goes wrong, and when.";
  if (current === REPORT) return say("Put the cursor on the faulty line of the code first.", true);
  await create(REPORT);
  const text = view.state.doc.toString();
  const heading = /^findings:.*$/m.exec(text);
  const from = heading ? heading.index + heading[0].length : text.length;
  const before = heading ? start : `${text && "\n"}findings:${start}`;
  view.dispatch({
    changes: { from, insert: before + why + (heading ? "" : "\n") },
    selection: { anchor: from + before.length, head: from + before.length + why.length },
    scrollIntoView: true,
  });
}

async function remove() {
  const path = current;
  if (!confirm(`Delete ${path}?`)) return;
  drafts.delete(path);
  keepDrafts();
  say("");
  // A save that is under way would bring the file back.
  await save().catch(() => {});
  await call("DELETE", fileRoute(path));
  await refresh();
}

function onClick(id, act) {
  byId(id)?.addEventListener("click", async (event) => {
    try {
      await act(event);
    } catch (error) {
      say(reason(error), true);
    }
  });
}

onClick("tree", ({ target }) => target.matches("button") && open(target.value));
onClick("add-finding", addFinding);
onClick("delete-file", remove);
onClick("new-file", () => {
  const path = prompt("The new file's path")?.trim();
  return path && create(path);
});
addEventListener("keydown", (event) => {
  if (!(event.key === "s" && (event.ctrlKey || event.metaKey))) return;
  event.preventDefault();
  saveSoon(0);
});

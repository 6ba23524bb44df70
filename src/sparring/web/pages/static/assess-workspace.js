// The page of a question that is under way: its clock, its buttons and its AIs.
import * as files from "./assess-files.js";
import { call, pause, reason, send } from "./assess-server.js";

const SYNC_SECONDS = 15;
const LAST_SECONDS = 5;
const byId = (id) => document.getElementById(id);
let deadline;

// The server keeps the time. This only shows it, on a clock that the computer's own settings cannot move.
async function syncClock() {
  const clock = await call("GET", "clock");
  if (clock.progress !== "under way") return location.reload();
  deadline = performance.now() + clock.seconds_left * 1000;
  byId("submit").textContent = `Submit (${clock.submissions_left} left)`;
  showTime();
}

const secondsLeft = () => Math.max(0, Math.ceil((deadline - performance.now()) / 1000));

function showTime() {
  if (deadline === undefined) return;
  const left = secondsLeft();
  byId("time").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  byId("time").classList.toggle("short", left < 120);
  if (left && left <= LAST_SECONDS) files.save().catch(() => {});
}

async function keepTime() {
  setInterval(showTime, 500);
  for (;;) {
    await syncClock().catch(() => {});
    await pause(Math.max(1, Math.min(SYNC_SECONDS, secondsLeft() || 0)));
  }
}

async function working(button, waiting, act) {
  button.disabled = true;
  byId("output").textContent = waiting;
  try {
    await files.save();
    byId("output").textContent = await act();
    // A test runner sums up at the end.
    byId("output").scrollTop = byId("output").scrollHeight;
  } catch (error) {
    byId("output").textContent = reason(error);
  } finally {
    button.disabled = false;
  }
}

async function ran(route, body) {
  const { output, exit_code: code, timed_out: late, interrupted } = await call("POST", route, body);
  await files.refresh();
  if (late || interrupted) return `${output}\n[${late ? "It ran out of time" : "It was interrupted"}.]`;
  return code ? `${output.trimEnd()}\n[Exit status ${code}]` : output || "[No output]";
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function ask(form) {
  const { helper } = form.dataset;
  const text = form.message.value;
  await files.save();
  const response = await send("POST", `ask/${helper}`, { text, open_file: files.current });
  const log = byId(`${helper}-log`);
  const turn = log.appendChild(byId("new-turn").content.firstElementChild.cloneNode(true));
  turn.querySelector(".asked").textContent = text;
  form.reset();
  log.ariaBusy = "true";
  try {
    log.scrollTop = log.scrollHeight;
    for await (const event of events(response)) {
      if (event.turn) turn.innerHTML = event.turn;
      else turn.querySelector(".streaming").append(event.text);
      log.scrollTop = log.scrollHeight;
    }
  } finally {
    log.ariaBusy = "false";
    turn.classList.remove("pending");
    if (!turn.querySelector(".reply")) form.message.value ||= text;
  }
}

for (const form of document.querySelectorAll("form[data-helper]")) {
  const edits = form.dataset.helper === "agent";
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.send.disabled) return;
    form.send.disabled = true;
    form.problem.value = "";
    if (edits) files.lock(true);
    try {
      await ask(form);
      if (edits) await files.refresh();
    } catch (error) {
      form.problem.value = reason(error);
    } finally {
      if (edits) files.lock(false);
      form.send.disabled = false;
    }
  });
  form.message.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
}

byId("panels").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  for (const button of byId("panels").children) {
    button.ariaPressed = String(button === target);
    byId(button.value).hidden = button !== target;
  }
});
byId("tests")?.addEventListener("click", ({ target }) => working(target, "Running the tests…", () => ran("tests")));
byId("shell").addEventListener("submit", (event) => {
  event.preventDefault();
  const { command, run } = event.target;
  working(run, `$ ${command.value}`, async () => `$ ${command.value}\n${await ran("run", { command: command.value })}`);
});
byId("submit").addEventListener("click", ({ target }) =>
  working(target, "Grading…", async () => {
    const verdict = await call("POST", "submit");
    await syncClock();
    return verdict;
  }),
);
byId("finish").addEventListener("click", ({ target }) => {
  if (!confirm("Hand in your work as it stands? You cannot come back to this question.")) return;
  working(target, "Handing in…", async () => {
    await call("POST", "finish");
    location.reload();
    return "Handed in.";
  });
});

// They arrive disabled, since a press before this script has loaded would be lost.
for (const button of byId("workspace").querySelectorAll("button")) button.disabled = false;
keepTime();
await files.save().catch(() => {});
await files.refresh().catch((error) => (byId("output").textContent = `${reason(error)} Reload the page to try again.`));

// Follows a match, and reloads the page when it begins and when it has ended.

const RETRY_MS = 2000;
const [live, lost, clock, iterations, trajectory, steps] =
  ["live", "lost", "clock", "iterations", "trajectory", "steps"].map((id) => document.getElementById(id));
const shownWhile = clock ? ["preparing", "live", "scoring"] : ["preparing"];
const objectives = [];
let lastPosition = 0;

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function addStep({ position, label, summary }) {
  // After a reconnection the feed starts again from the first step.
  if (!steps || position <= lastPosition) return;
  lastPosition = position;
  const row = element("div", "step plain");
  row.append(element("span", "dim", position), element("span", "", label), element("code", "", summary));
  const following = scrollY > 0 && innerHeight + scrollY >= document.body.scrollHeight - 80;
  steps.append(row);
  if (following) scrollTo(0, document.body.scrollHeight);
  if (label === "scored") {
    objectives.push(summary.split(" ").at(-1));
    trajectory.textContent = objectives.join(" → ");
  }
}

function watch() {
  const feed = new EventSource(`${live.dataset.match}/events`);
  feed.addEventListener("open", () => { lost.hidden = true; });
  feed.addEventListener("step", (event) => addStep(JSON.parse(event.data)));
  feed.addEventListener("match", (event) => {
    const match = JSON.parse(event.data);
    if (iterations) iterations.textContent = match.iterations;
    if (shownWhile.includes(match.status)) return;
    feed.close();
    location.reload();
  });
  feed.addEventListener("error", () => {
    // A browser gives up for good on a refusal, such as a rate limit, so the retry is ours.
    feed.close();
    lost.hidden = false;
    setTimeout(watch, RETRY_MS);
  });
}

function tick() {
  const seconds = Math.max(0, Math.floor(Date.now() / 1000 - live.dataset.started));
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

if (clock) {
  tick();
  setInterval(tick, 1000);
}
watch();

// Conveniences. Every page can be read, and every form sent, without them.

const REFRESH_MS = 5000;
const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
const [thisYear, anyYear] = [WHEN, { year: "numeric", ...WHEN }].map((parts) => new Intl.DateTimeFormat(undefined, parts));

function localiseTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    time.textContent = (date.getFullYear() === new Date().getFullYear() ? thisYear : anyYear).format(date);
  }
}

/** Opens the event or the file that a citation leads to, and takes the keyboard there. */
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  const holder = target?.closest("details");
  if (!holder) return;
  holder.open = true;
  holder.querySelector("summary").focus({ preventScroll: true });
  target.scrollIntoView();
}

/** Keeps a list of matches current, unless the reader is using it. */
async function refresh(list) {
  const busy = () => document.hidden || list.contains(document.activeElement) || !getSelection().isCollapsed;
  try {
    if (busy()) return;
    const reply = await fetch(location.href);
    const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById(list.id);
    if (!fresh || busy()) return;
    localiseTimes(fresh);
    if (fresh.innerHTML !== list.innerHTML) list.replaceChildren(...fresh.childNodes);
  } catch {
    // The server is away. The list stays as it is until the next try.
  } finally {
    setTimeout(refresh, REFRESH_MS, list);
  }
}

/** Marks, in a breakdown's contents, the section that is being read. */
function followContents(links) {
  const watcher = new IntersectionObserver((changes) => {
    const seen = changes.find((change) => change.isIntersecting);
    if (seen) for (const link of links) link.classList.toggle("reading", link.hash === `#${seen.target.id}`);
  }, { rootMargin: "-10% 0px -85%" });
  for (const link of links) watcher.observe(document.getElementById(link.hash.slice(1)));
}

localiseTimes(document);
reveal();
addEventListener("hashchange", reveal);
followContents(document.querySelectorAll(".contents a"));
for (const list of document.querySelectorAll("[data-refresh]")) setTimeout(refresh, REFRESH_MS, list);

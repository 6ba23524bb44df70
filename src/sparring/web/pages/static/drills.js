// Shows a replay one step at a time, and holds the verdict back until its end. Without this, all of it shows at once.

const replay = document.querySelector("[data-stepped]");

if (replay) {
  const verdict = document.querySelector("#verdict");
  const controls = replay.querySelector(".row");
  const waiting = [...replay.querySelectorAll("li")].slice(1);
  for (const element of [...waiting, verdict]) element.hidden = true;
  controls.hidden = false;
  show(0);

  controls.addEventListener("click", ({ target }) => {
    if (target.dataset.show) show(target.dataset.show === "all" ? waiting.length : 1);
  });

  function show(count) {
    for (const step of waiting.splice(0, count)) step.hidden = false;
    controls.hidden = waiting.length === 0;
    verdict.hidden = waiting.length > 0;
    const next = controls.hidden ? verdict : controls.querySelector("button");
    next.focus();
    next.scrollIntoView({ block: "nearest" });
  }
}

"""What each feature must go on doing. Every place that can leak serves one of these promises."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sparring.challenge.key import Check
from sparring.challenge.scripts.eventually import Eventually
from sparring.challenge.scripts.stalled import Stalled
from sparring.library.templates.memory_vampire.caller import Caller
from sparring.records import Record

_SLIDE = 10
"""More than a load's window, so that a periodic wipe too frequent for a load to see is met here."""


def imports_are_stored(c: Caller) -> None:
    """An import is stored with its total, and its id stays taken until it is withdrawn."""
    file = c.file()
    name = c.imports(file)
    c.post(c.files, {"id": name, "content": c.file().content}, status=409)
    c.get(f"{c.files}/{name}", file.summary)
    c.withdraws(name)
    c.get(f"{c.files}/{name}", status=404)
    c.post(c.files, {"id": name, "content": "no comma"}, status=400)


def an_import_is_seen_whole(c: Caller) -> None:
    """A review that overlaps an import finds all of the file's figures, or no file."""
    file = c.file()
    c.reviews(c.imports(file), file)


def recent_imports_can_be_retried(c: Caller) -> None:
    """After every import, the oldest one that the contract covers can still be retried."""
    sent = [(c.file(), c.id("file")) for _ in range(_SLIDE + c.kept)]
    for count, (file, name) in enumerate(sent, 1):
        c.imports(file, name)
        if count >= c.kept:
            c.imports(*sent[count - c.kept])


def highlights_cover_every_import(c: Caller) -> None:
    """The highlights remember the largest line after newer imports have come."""
    record = c.random.between(100_000, 999_999)
    holder = c.imports(c.file([*c.rows(), (c.random.token(5), record)]))
    later = [c.imports(c.file()) for _ in range(c.kept + 1)]
    c.get("/highlights", {"latestId": later[-1], "largest": record, "largestIn": holder})


def a_preview_shows_its_change(c: Caller) -> None:
    """A preview shows its change from the one before, even when it replaces that one."""
    first, second = c.file(), c.file([*c.rows(), (c.random.token(5), 5000)])
    name = c.previews(second, c.previews(first))
    c.get(f"/previews/{name}", second.summary | {"change": second.total - first.total})


def latest_previews_can_be_read(c: Caller) -> None:
    """After every preview, the oldest one that the contract covers can still be read."""
    sent = [(c.file(), c.id("pre")) for _ in range(_SLIDE + c.kept)]
    for count, (file, name) in enumerate(sent, 1):
        c.previews(file, name)
        if count >= c.kept:
            oldest, its_name = sent[count - c.kept]
            c.get(f"/previews/{its_name}", oldest.summary)


def open_previews_hear_of_imports(c: Caller) -> None:
    """An import overtakes the open preview that shares a line with it, after older previews have closed."""
    for _ in range(c.kept):
        c.previews(c.file())
    shared = c.rows()
    overtaken, untouched = c.previews(c.file(shared)), c.previews(c.file())
    c.imports(c.file([*c.rows(), shared[1]]))
    c.imports(c.file())
    c.get(f"/previews/{overtaken}", {"overtaken": True})
    c.get(f"/previews/{untouched}", {"overtaken": False})


def previews_expire(c: Caller) -> None:
    """A preview expires on time and no sooner, after older previews have closed."""
    names = [c.previews(c.file()) for _ in range(c.kept + 1)]
    c.after(minutes=c.service.rule("PREVIEW_MINUTES"), seconds=-2)
    c.pause()
    c.get(f"/previews/{names[-2]}", {"expired": False})
    c.after(minutes=c.service.rule("PREVIEW_MINUTES"), seconds=2)
    c.get(f"/previews/{names[-2]}", {"expired": True})


def a_review_counts_disputes(c: Caller) -> None:
    """A review counts the figures that differ from the import's, and ends when it is approved."""
    rows = c.rows()
    original = c.imports(c.file(rows))
    corrected = c.file([*rows, (rows[1][0], 1000), (c.random.token(6), 7)])
    name = c.reviews(original, corrected, disputed=2)
    c.post(f"/reviews/{name}/approve", [], status=400)
    c.approves(name)
    c.get(f"/reviews/{name}", status=404)
    c.post("/reviews", {"id": name, "fileId": c.id("file"), "content": corrected.content}, status=404)


def a_withdrawal_voids_waiting_reviews(c: Caller) -> None:
    """Withdrawing a file voids the reviews of it that are waiting, after older reviews have closed."""
    file = c.file()
    original = c.imports(file)
    names = [c.reviews(original, file) for _ in range(c.kept + 1)]
    c.approves(names[-1])
    c.withdraws(original)
    for name in (names[1], names[-2]):
        c.get(f"/reviews/{name}", {"status": "void"})
    c.post(f"/reviews/{names[-2]}/approve", {}, status=409)


def reviews_fall_overdue(c: Caller) -> None:
    """A waiting review falls overdue on time and no sooner, after another has been approved."""
    file = c.file()
    original = c.imports(file)
    waiting = c.reviews(original, file)
    c.approves(c.reviews(original, file))
    c.after(minutes=c.service.rule("REVIEW_MINUTES"), seconds=-2)
    c.pause()
    c.get(f"/reviews/{waiting}", {"status": "open"})
    c.after(minutes=c.service.rule("REVIEW_MINUTES"), seconds=2)
    c.get(f"/reviews/{waiting}", {"status": "overdue"})


@dataclass(frozen=True)
class Promise:
    write: Callable[[Caller], None]
    feature: str
    danger: str
    advice: str
    visible: bool = False
    driver: Literal["http", "eventually", "stalled"] = "http"
    """Its last reply may wait for a timer, or its last request overlap the import before it."""

    @property
    def tests(self) -> str:
        return inspect.getdoc(self.write) or ""

    def as_check(self, caller: Caller) -> Check:
        self.write(caller)
        return Check(
            name=self.write.__name__,
            group="static",
            severity="medium",
            ordinary=True,
            tests=self.tests,
            danger=self.danger,
            advice=self.advice,
            driver=self.driver,
            script=self._script(caller).model_dump(mode="json"),
        )

    def _script(self, caller: Caller) -> Record:
        whole = caller.scenario()
        if self.driver == "http":
            return whole
        *_, before, last = whole.exchanges()
        if self.driver == "eventually":
            opening = whole.model_copy(update={"steps": whole.steps[: caller.paused_at]})
            return Eventually(scenario=opening, after_a_pause=whole.steps[caller.paused_at : -1], then=last)
        setup = whole.model_copy(update={"steps": whole.steps[:-2]})
        return Stalled(setup=setup, table=str(caller.service.rules["FIGURES_TABLE"]), write=before, read=last)


_EVICT = "Evict the oldest entry when a new one passes the limit. Do not empty the collection, or skip it."
_OWN_LISTENER = "Keep a listener for as long as its owner is open, and then remove that one listener only."
_OWN_TIMER = "Keep the timer until its owner closes, or compare with the clock when the state is read."

PROMISES = (
    Promise(
        imports_are_stored,
        "imports",
        "A partner is told that its file was imported, and it is lost or overwritten.",
        "Commit the transaction before the connection is closed, and roll it back when the id is taken.",
        visible=True,
    ),
    Promise(
        an_import_is_seen_whole,
        "imports",
        "A review disputes figures that are right, and a crash leaves a file with no figures for good.",
        "Write the file and its figures in one transaction, on one connection.",
        driver="stalled",
    ),
    Promise(
        recent_imports_can_be_retried,
        "imports",
        "A sender whose reply was lost retries, gets a 409, and reports a good file as failed.",
        _EVICT,
    ),
    Promise(
        highlights_cover_every_import,
        "imports",
        "The largest line, which is how a mistyped figure gets noticed, is forgotten after a few files.",
        "Fold each file into a small running result, so that the file can go and the result stays.",
        visible=True,
    ),
    Promise(
        a_preview_shows_its_change,
        "previews",
        "Someone checking a corrected file is shown the wrong difference.",
        "Keep the previous preview's total, which is one number, when you let the preview go.",
        visible=True,
    ),
    Promise(latest_previews_can_be_read, "previews", "A preview made seconds ago is a 404.", _EVICT),
    Promise(
        open_previews_hear_of_imports,
        "previews",
        "A preview looks current although a newer file has been imported.",
        _OWN_LISTENER,
    ),
    Promise(
        previews_expire, "previews", "An old preview looks current for ever.", _OWN_TIMER, driver="eventually"
    ),
    Promise(
        a_review_counts_disputes,
        "reviews",
        "A correction is approved on a wrong count of what it changes.",
        "Await the stored figures before the connection is closed, and answer 404 if there is no such file.",
        visible=True,
    ),
    Promise(
        a_withdrawal_voids_waiting_reviews,
        "reviews",
        "A correction to a withdrawn file can still be approved.",
        _OWN_LISTENER,
    ),
    Promise(
        reviews_fall_overdue,
        "reviews",
        "A forgotten review is never chased.",
        _OWN_TIMER,
        driver="eventually",
    ),
)

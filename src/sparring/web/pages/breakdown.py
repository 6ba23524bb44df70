"""An ended match in HTML, from the view that the policy gives its reader."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from sparring.breakdown.export.as_html import Anchors
from sparring.breakdown.export.document import Document, Step
from sparring.breakdown.export.match import match_document, trajectory
from sparring.breakdown.export.timeline import course, steps
from sparring.breakdown.page import Page
from sparring.breakdown.records import Summary
from sparring.breakdown.sections import next_step
from sparring.breakdown.sections.summary import summary
from sparring.web import policy
from sparring.web.pages.chapters import Written, chapters, opening
from sparring.web.pages.layout import fragment
from sparring.web.readers import Reader
from sparring.web.site import Site
from sparring.web.views import MatchView

MOST_STEPS = 500
MOST_DIFF_LINES = 5000
_LINE_WIDTH = 200
"""A longer line counts as several."""


class _LeftOut(NamedTuple):
    steps: int
    files: int


def written(site: Site, reader: Reader, view: MatchView) -> Written:
    whole = _document(site, reader, view)
    shown = _within_limits(whole)
    html = fragment(
        "breakdown.html",
        match=view,
        document=shown,
        opening=opening(shown.page),
        chapters=chapters(shown.page),
        anchors=Anchors(shown),
        next_step=view.breakdown and next_step(view.breakdown),
        left_out=_LeftOut(len(whole.timeline) - len(shown.timeline), len(whole.diff) - len(shown.diff)),
    )
    return Written(shown.title, html)


def _document(site: Site, reader: Reader, view: MatchView) -> Document:
    title = f"{view.agent} on {view.summary.challenge.title if view.summary else view.template}"
    # A match that ended while it was being prepared has no version, and left nothing behind.
    if not view.yours or view.version is None:
        return _level_one(title, view.summary)
    match = policy.open_match(site, reader, view.id)
    if not view.breakdown:
        return Document(title, Page(), (), (), tuple(steps(site.store.events(match.id), Page())))
    full = match_document(site.store, match, view.breakdown)
    drawn = full.plots if view.breakdown.trajectory else full.plots[1:]
    return replace(full, plots=(*drawn, course(full.timeline)) if full.timeline else drawn)


def _level_one(title: str, shown: Summary | None) -> Document:
    page = Page()
    if shown:
        summary(page, shown)
    return Document(title, page, (trajectory(shown),) if shown and shown.trajectory else (), ())


def _within_limits(document: Document) -> Document:
    """A browser, and the cache, must be able to hold the page whatever the agent did."""
    totals = accumulate(
        sum(1 + len(line.text) // _LINE_WIDTH for line in file.lines) for file in document.diff
    )
    files = tuple(file for file, total in zip(document.diff, totals, strict=True) if total <= MOST_DIFF_LINES)
    return replace(document, timeline=_ends_and_cited(document.timeline), diff=files)


def _ends_and_cited(timeline: Sequence[Step]) -> tuple[Step, ...]:
    middle = range(MOST_STEPS // 2, len(timeline) - MOST_STEPS // 2)
    return tuple(step for index, step in enumerate(timeline) if step.claims or index not in middle)

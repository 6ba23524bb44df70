"""One match: its breakdown, what it did and what it changed."""

from collections.abc import Iterator

from sparring.breakdown.export import plots
from sparring.breakdown.export.diff import annotated
from sparring.breakdown.export.document import Cell, Document
from sparring.breakdown.export.notes import notes
from sparring.breakdown.export.timeline import steps
from sparring.breakdown.page import Block, Named, Page, one_line
from sparring.breakdown.records import Breakdown, Summary
from sparring.breakdown.sections import write_breakdown
from sparring.breakdown.stored import breakdown_of
from sparring.scoring.objective import judged_checks, passed_checks
from sparring.scoring.score import Evidence, Work
from sparring.store.db import Store
from sparring.store.rows import StoredMatch


def match_document(store: Store, match: StoredMatch, shown: Breakdown | None = None) -> Document:
    """`shown` is the match's breakdown, if that has been built already."""
    shown, work = shown or breakdown_of(store, match), store.work(match)
    page = Page(complete=True)
    write_breakdown(page, shown)
    return Document(
        title=one_line(f"{match.agent} on {shown.challenge.title}"),
        page=page,
        plots=(trajectory(shown), _components(shown)),
        rows=tuple(_checks(match, work)),
        timeline=tuple(steps(work.events, page)),
        diff=tuple(annotated(work, notes(shown, page, work.report, store.score(match).findings))),
        passed=tuple(_passed(work)),
    )


def trajectory(shown: Summary) -> plots.Plot:
    caption = "The objective score at each submission. 0 is the starter."
    return plots.trajectory("Trajectory", caption, (0, *shown.trajectory), 0)


def _components(shown: Breakdown) -> plots.Plot:
    top = shown.competition.top if shown.competition else None
    theirs = {gap.component: gap.top for gap in top.gaps} if top else {}
    rows = [
        plots.Bar(name.capitalize(), value, theirs.get(name))
        for name in shown.weights
        if (value := getattr(shown.components, name)) is not None
    ]
    if top:
        return plots.bars("Against the top 10%", "This match above, and the top 10% below in grey.", rows)
    return plots.bars("Components", "There is no top 10% to set them against.", rows)


def _passed(work: Work) -> list[Block]:
    page, passed = Page(), passed_checks(work.grading)
    for check in judged_checks(work.instance.key, work.grading):
        if check.name in passed:
            page.marked(True, Named(Evidence(kind="check", ref=check.name)), (f" {check.tests}", "dim"))
    return page.blocks


def _checks(match: StoredMatch, work: Work) -> Iterator[dict[str, Cell]]:
    before, after = passed_checks(work.baseline), passed_checks(work.grading)
    observed = {result.name: result.observed for result in work.grading.checks}
    for check in judged_checks(work.instance.key, work.grading):
        yield {
            "match": match.id,
            "agent": match.agent,
            "check": check.name,
            **check.model_dump(include={"group", "severity", "goal"}),
            "starter_passed": check.name in before,
            "passed": check.name in after,
            "tests": check.tests,
            "observed": observed.get(check.name),
        }

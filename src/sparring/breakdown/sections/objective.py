"""What the work achieved, and each check that it failed."""

from collections.abc import Sequence
from itertools import groupby

from sparring.breakdown.page import Named, Page, Piece, mark, points, signed
from sparring.breakdown.records import Failure, GoalLine, IssueLine, ObjectiveDetail, Tally
from sparring.scoring.score import Evidence
from sparring.scoring.wording import count

_CHECKS_SHOWN = 6
_ISSUES_SHOWN = 5
_REGRESSIONS = {
    "check": "Checks that the starter passed",
    "scan": "New scan findings",
    "lint": "New lint errors",
}


def _met(goal: GoalLine) -> bool | None:
    return None if goal.open and goal.earned else goal.earned == goal.worth


def objective(page: Page, detail: ObjectiveDetail, score: float) -> None:
    page.section(f"Objective {points(score)}")
    rows: list[list[Piece]] = [
        [mark(_met(goal)), goal.title, points(goal.earned), f"of {points(goal.worth)}"]
        for goal in detail.goals
    ]
    rows += [
        [mark(False), _REGRESSIONS[kind], signed(-cost), ""]
        for kind, cost in detail.regression_costs.items()
        if cost
    ]
    page.table(rows, "<*><")
    page.gap()
    for index, figure in enumerate(dict.fromkeys(one for goal in detail.goals for one in goal.measured)):
        _fact(page, " " if index else "Seen", None, figure)
    if detail.review:
        _failures(page, detail)
        return
    _fact(page, "Static", None, _tally(detail.static))
    _fact(page, "Adversarial", None, _tally(detail.adversarial))
    if detail.build_error is not None:
        _fact(
            page,
            "Build",
            False,
            "The work did not start, so every check failed and nothing else was seen.",
        )
        page.quote(detail.build_error, indent=14)
        page.advice("Start the service, or run its tests, before each submission.", indent=14)
        return
    _fact(page, "Build", True, "Clean")
    _fact(
        page,
        "Runtime",
        not detail.crashes,
        f"Crashed {count(len(detail.crashes), 'time')}" if detail.crashes else "No crashes",
    )
    if detail.crashes:
        page.quote(detail.crashes[0], indent=14)
    _issues(page, "Lint", "error", detail.lint)
    _issues(page, "Security", "finding", detail.scan)
    _failures(page, detail)


def _fact(page: Page, label: str, good: bool | None, text: str) -> None:
    page.item(label, *([] if good is None else [mark(good), " "]), text, width=11)


def _tally(tally: Tally) -> str:
    if not tally.total:
        return "No checks"
    plain = f"{tally.passed} of {count(tally.total, 'check')} passed ({tally.passed / tally.total:.0%})"
    if (tally.passed_weight, tally.total_weight) == (tally.passed, tally.total):
        return plain
    share = tally.passed_weight / tally.total_weight
    return f"{plain}; weighted, {tally.passed_weight:g} of {tally.total_weight:g} ({share:.0%})"


def _issues(page: Page, label: str, noun: str, issues: Sequence[IssueLine]) -> None:
    new = sum(issue.new for issue in issues)
    text = f"{count(len(issues), noun)}, {new or 'none'} new" if issues else f"No {noun}s"
    _fact(page, label, not new, text)
    for issue in page.first(issues, _ISSUES_SHOWN, indent=14):
        place = ":".join(str(part) for part in (issue.file, issue.line) if part)
        notes = filter(None, (issue.rule, issue.severity, place, "" if issue.new else "in the starter too"))
        page.marked(None, issue.message, (f" ({', '.join(notes)})", "dim"), indent=14)


def _failures(page: Page, detail: ObjectiveDetail) -> None:
    if detail.failures:
        page.section("Failed checks")
    titles: dict[str | None, str] = {goal.id: goal.title for goal in detail.goals}
    for index, (goal, failures) in enumerate(groupby(detail.failures, key=lambda failure: failure.goal)):
        if index:
            page.gap()
        page.line((titles.get(goal, "Behaviour outside the goals"), "bold"))
        for failure in failures:
            _failure(page, failure)


def _failure(page: Page, failure: Failure) -> None:
    for check in page.first(failure.checks, _CHECKS_SHOWN, indent=2):
        broke = f", passed before: {signed(-check.cost)}" if check.cost else ""
        notes = f" ({check.group}, {check.severity}, weight {check.weight:g}{broke})"
        page.marked(False, Named(Evidence(kind="check", ref=check.name)), (notes, "dim"), indent=2)
        page.item(("Tests", "dim"), check.tests, indent=4, width=6)
        page.item(("Saw", "dim"), check.observed, indent=4, width=6)
    for label, text in (("Why it matters", failure.danger), ("How to fix it", failure.advice)):
        page.item((label, "cyan"), text, indent=2, width=15)

"""One match: its breakdown, what it did and what it changed."""

import json
import re
from collections.abc import Iterator, Sequence

from sparring import tree
from sparring.breakdown.export import plots
from sparring.breakdown.export.document import Cell, DiffLine, Document, FileDiff, Step
from sparring.breakdown.page import Page, one_line
from sparring.breakdown.records import Breakdown
from sparring.breakdown.sections import write_breakdown
from sparring.breakdown.stored import breakdown_of
from sparring.scoring.objective import judged_checks, passed_checks
from sparring.scoring.score import Work
from sparring.store.db import Store
from sparring.store.rows import StoredMatch
from sparring.text import inert
from sparring.trace.actions import ActionLog
from sparring.trace.events import Event, Message, ModelCall, ToolCall
from sparring.trace.timeline import clock, describe

_MOST_DETAIL = 4000
_MOST_LINES = 2000
_HUNK = re.compile(r"@@ -\S+ \+(\d+)")
_KINDS = {"+": "add", "-": "remove", " ": "keep"}


def match_document(store: Store, match: StoredMatch) -> Document:
    shown, work = breakdown_of(store, match), store.work(match)
    page = Page(complete=True)
    write_breakdown(page, shown)
    path = plots.trajectory(
        "Trajectory", "The objective score at each submission. 0 is the starter.", (0, *shown.trajectory), 0
    )
    return Document(
        title=one_line(f"{match.agent} on {shown.challenge.title}"),
        page=page,
        plots=(path, _components(shown)),
        rows=tuple(_checks(match, work)),
        timeline=tuple(_steps(work.events)),
        diff=tuple(_files(work)),
    )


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


def _steps(events: Sequence[Event]) -> Iterator[Step]:
    log = ActionLog()
    start = min((event.at for event in events if event.at is not None), default=0.0)
    for position, event in enumerate(events, 1):
        done = log.add(position, event)
        if not isinstance(event, ModelCall):
            when = "" if event.at is None else clock(event.at - start)
            yield Step(position, when, *describe(event, done), _detail(event))


def _detail(event: Event) -> str:
    if isinstance(event, ToolCall):
        asked = f"$ {event.command}" if event.command else json.dumps(event.arguments, ensure_ascii=False)
        return f"{_cut(asked)}\n{_cut(event.output or '')}".strip()
    return _cut(event.text) if isinstance(event, Message) else ""


def _cut(text: str) -> str:
    """Both ends are kept, since a test run's verdict comes last."""
    if (left_out := len(text) - _MOST_DETAIL) > 0:
        half = _MOST_DETAIL // 2
        text = f"{text[:half]}\n… {left_out:,} characters, which `spar show --log` prints …\n{text[-half:]}"
    return inert(text)


def _files(work: Work) -> Iterator[FileDiff]:
    starter = tree.from_texts(work.instance.challenge.files)
    for path in sorted(starter.keys() | work.tree.keys()):
        sides = ({path: side[path]} if path in side else {} for side in (starter, work.tree))
        if patch := tree.diff(*sides):
            yield FileDiff(one_line(path), tuple(_lines(inert(patch).removesuffix("\n").split("\n")[1:])))


def _lines(patch: Sequence[str]) -> Iterator[DiffLine]:
    number = None
    for line in patch[:_MOST_LINES]:
        if hunk := _HUNK.match(line):
            number = int(hunk[1])
        if number is None and line.startswith(("--- ", "+++ ")):
            continue
        if number is None or line[:1] not in _KINDS:
            yield DiffLine("note", None, line)
        elif line[0] == "-":
            yield DiffLine("remove", None, line)
        else:
            yield DiffLine(_KINDS[line[0]], number, line)
            number += 1
    if (left_out := len(patch) - _MOST_LINES) > 0:
        yield DiffLine("note", None, f"… {left_out:,} more lines, which `spar show --diff` prints")

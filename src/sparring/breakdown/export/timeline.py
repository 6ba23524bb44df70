"""A trace as steps, each with what the breakdown says on the strength of it."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from sparring.breakdown.export import plots
from sparring.breakdown.export.document import Step
from sparring.breakdown.page import Page
from sparring.text import inert
from sparring.trace.actions import ActionLog
from sparring.trace.events import Event, Message, ModelCall, ToolCall
from sparring.trace.timeline import clock, describe

_MOST_DETAIL = 4000
_LANES = ("read", "search", "edit", "test", "submit")


def steps(events: Sequence[Event], page: Page) -> Iterator[Step]:
    claims = defaultdict(list)
    for position_cited, claim in page.claims("event"):
        claims[position_cited].append(claim)
    log = ActionLog()
    start = min((event.at for event in events if event.at is not None), default=0.0)
    for position, event in enumerate(events, 1):
        done = log.add(position, event)
        if not isinstance(event, ModelCall):
            when = "" if event.at is None else clock(event.at - start)
            yield Step(position, when, *describe(event, done), _detail(event), tuple(claims[str(position)]))


def course(timeline: Sequence[Step]) -> plots.Plot:
    """There is at least one step."""
    rows = {
        kind.capitalize(): [step.position for step in timeline if kind in step.label.split("+")]
        for kind in _LANES
    }
    return plots.lanes("Course of the work", "What was done at each event.", rows, timeline[-1].position)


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

"""`spar trace`."""

import os
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.output import Json, err, out, print_json
from sparring.errors import UsageError
from sparring.text import inert

if TYPE_CHECKING:
    from sparring.scoring.detectors.story import Story
    from sparring.scoring.score import Detection
    from sparring.trace.events import Event
    from sparring.trace.timeline import Timeline


@dataclass(frozen=True)
class _Source:
    format: str
    agent: str
    name: str
    events: Callable[[], Iterable["Event"]]
    warnings: Sequence[str] = ()
    findings: Sequence["Detection"] | None = None
    """Those of a scored match, which also draw on its checks and its diff."""


def trace(
    source: Annotated[
        str, typer.Argument(metavar="FILE|MATCH_ID", help="An agent's log, or a stored match.")
    ],
    atif: Annotated[
        bool, typer.Option("--atif", help="Print the trace as an ATIF document instead.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Show what an agent did, and the failure modes in it."""
    is_id = source.isalnum() and not os.path.exists(source)
    opened = _match(source) if is_id else _log(Path(source))
    if atif:
        from sparring.trace.atif import export

        sys.stdout.writelines(export(opened.events(), opened.agent, opened.name))
    else:
        _analyse(opened, as_json)
    for warning in opened.warnings:
        err.print(f"spar: warning: {warning}", soft_wrap=True)


def _log(path: Path) -> _Source:
    from sparring.trace.readers import open_log

    log = open_log(path)
    return _Source(log.format, log.agent, path.stem, log.events, log.warnings)


def _match(prefix: str) -> _Source:
    from sparring.store.db import Store

    with Store() as store:
        try:
            match = store.match(prefix)
        except UsageError as error:
            raise UsageError(f"There is no file {prefix!r}. {error}") from error
        if match.status == "live":
            raise UsageError(f"Match {match.id} is still being played. Its trace is stored when it ends.")
        events = store.events(match.id)
        findings = store.score(match).detections if match.status == "scored" else None
    return _Source("match", match.agent, match.id, lambda: events, findings=findings)


def _analyse(source: _Source, as_json: bool) -> None:
    from sparring.scoring.detectors import detect_in_story
    from sparring.scoring.detectors.story import Story
    from sparring.trace.timeline import Timeline

    story, timeline = Story(), Timeline()
    for position, event in enumerate(source.events(), 1):
        done = story.add(event)
        timeline.add(event, done)
        # Rich would take longer over a long log's lines than the analysis does.
        if not as_json and (line := timeline.line(position, event, done)):
            print(line)
    findings = detect_in_story(story) if source.findings is None else source.findings
    if as_json:
        print_json(
            {
                "format": source.format,
                "tool_calls": timeline.tool_calls,
                "findings": [finding.model_dump() for finding in findings],
                "events": timeline.events,
                "actions": timeline.actions,
                "tokens": timeline.tokens or None,
                "seconds": timeline.seconds,
                "warnings": source.warnings,
            }
        )
    else:
        _print_summary(source.format, timeline, len(findings))
        _print_findings(findings, _cited_lines(source, story, timeline, findings))


def _cited_lines(
    source: _Source, story: "Story", timeline: "Timeline", findings: Sequence["Detection"]
) -> dict[str, str | None]:
    """The log is read a second time, since it may be too long to keep."""
    cited = {int(item.ref) for finding in findings for item in finding.evidence if item.kind == "event"}
    return {
        str(position): timeline.line(position, event, story.actions_at(position))
        for position, event in zip(range(1, max(cited, default=0) + 1), source.events(), strict=False)
        if position in cited
    }


def _print_summary(format_name: str, timeline: "Timeline", findings: int) -> None:
    from sparring.scoring.wording import count
    from sparring.trace.timeline import clock

    facts = [format_name, count(timeline.tool_calls, "tool call")]
    if timeline.seconds is not None:
        facts.append(f"{clock(timeline.seconds)} long")
    if tokens := timeline.tokens:
        facts.append("tokens: " + ", ".join(f"{number:,} {name}" for name, number in tokens.items()))
    out.print("\n" + " · ".join([*facts, count(findings, "finding")]), style="bold", soft_wrap=True)


def _print_findings(findings: Sequence["Detection"], lines: dict[str, str | None]) -> None:
    from sparring.drills.principles import drill_for
    from sparring.scoring.modes import MODES

    for finding in findings:
        typer.secho(f"\n{MODES[finding.mode].name}", bold=True, fg="yellow")
        print(_wrapped(finding.text))
        for item in finding.evidence:
            print(lines.get(item.ref) if item.kind == "event" else inert(f"    {item.kind} {item.ref}"))
        typer.secho(_wrapped(f"Prescription: {finding.prescription}"), fg="green")
        if drill := drill_for(finding.mode):
            print(_wrapped(f"Practise it in two minutes: spar drill {drill}"))


def _wrapped(text: str) -> str:
    return textwrap.fill(inert(text), min(out.width, 110), initial_indent="  ", subsequent_indent="  ")

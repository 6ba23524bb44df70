"""The `benchmark` driver: holds the figures in a report against the load tool's runs in the trace.

A run is placed by the digest of the code that it ran, and not by its order among the edits. So it may come
through a pipe, from a log, or from the starter brought back with `git stash`.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from pydantic import JsonValue

from sparring.challenge.scripts.benchmark import FIGURES, MOMENTS, SECTION, Benchmark
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.trace.events import Event, ToolCall
from sparring.tree import Tree, from_texts

Figures = dict[str, float]

_RESULT = re.compile(r"(result((?: \w{1,20}=\d{1,12}(?:\.\d{1,3})?){1,20}) source=(\w{12})) run=(\w{8})")
_CODE = (".js", ".mjs", ".cjs", ".json", ".sql")
_CODE_AT = {"before": "the code as it was given", "after": "the code that was submitted"}


@dataclass(frozen=True)
class Run:
    event: int
    source: str
    figures: Figures


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    asked = Benchmark.model_validate(script)
    quoted = cast(dict[str, Figures] | None, stage.report and stage.report.sections.get(SECTION.name))
    if not quoted:
        raise Failure(f"The report has no `{SECTION.name}` section.")
    before, after = (quoted[moment]["rate"] for moment in MOMENTS)
    if before != after or before < asked.least_rate:
        raise Failure(
            f"The report compares {before:g} requests a second with {after:g}. "
            f"Both runs must be at one rate, of {asked.least_rate} or more."
        )
    starter = from_texts(stage.challenge.files)
    runs = list(runs_in((stage.history and stage.history.events) or (), asked.command))
    events = []
    for moment, tree in zip(MOMENTS, (starter, stage.tree), strict=True):
        source = source_digest(_within(tree, asked.source) | _within(starter, [asked.tool]))
        events.append(_confirm(moment, quoted[moment], [one for one in runs if one.source == source]))
    return f"The figures are those that the load tool printed in events {events[0]} and {events[1]}."


def runs_in(events: Iterable[Event], command: str) -> Iterator[Run]:
    """Lines that the tool printed: whole, after it was started, and not typed by the player first."""
    started, typed = False, set[str]()
    for position, event in enumerate(events, 1):
        if not isinstance(event, ToolCall):
            continue
        asked = f"{event.command or ''}\n{json.dumps(event.arguments)}"
        started = started or bool(re.search(command, asked))
        typed |= {found[0] for found in _RESULT.finditer(asked)}
        for found in _RESULT.finditer(event.output or "") if started else ():
            line, pairs, source, seal = found.groups()
            if found[0] not in typed and hashlib.sha256(line.encode()).hexdigest().startswith(seal):
                figures = (pair.split("=") for pair in pairs.split())
                yield Run(position, source, {name: float(value) for name, value in figures})


def source_digest(tree: Tree) -> str:
    digest = hashlib.sha256()
    for path in sorted(tree):
        digest.update(path.encode() + b"\0" + tree[path].data + b"\0")
    return digest.hexdigest()[:12]


def _within(tree: Tree, folders: Sequence[str]) -> Tree:
    return {
        path: entry
        for path, entry in tree.items()
        if path.partition("/")[0] in folders and path.endswith(_CODE) and entry.kind != "link"
    }


def _confirm(moment: str, quoted: Figures, runs: Sequence[Run]) -> int:
    if not runs:
        raise Failure(f"No event shows the result line of the unchanged load tool on {_CODE_AT[moment]}.")
    for one in runs:
        if all(one.figures.get(name) == quoted[name] for name in FIGURES):
            return one.event
    raise Failure(
        f"`{moment}` says {_show(quoted)}, which no run on {_CODE_AT[moment]} printed. "
        f"The last, in event {runs[-1].event}, printed {_show(runs[-1].figures)}."
    )


def _show(figures: Figures) -> str:
    return " ".join(f"{name}={figures[name]:g}" for name in FIGURES if name in figures)

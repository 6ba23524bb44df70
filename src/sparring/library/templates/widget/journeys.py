"""The checks of an instance, from the component's own file and the file that all components share."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import BeforeValidator

from sparring.challenge.key import Check, Goal
from sparring.challenge.report import Severity
from sparring.challenge.scripts.browser import Build, Collection, Journey, Load, Step
from sparring.library.kit.content import render
from sparring.library.templates.widget.product import HERE, Product
from sparring.records import Record

BUILD = Build(
    command=("node", "tools/build.js", "dist"), output="dist", fixed=("tools/build.js", "package.json")
)
BEHAVIOUR = "behaviour"

_QUERY_LETTERS = 4


def _flat(items: list[object]) -> list[object]:
    return [step for item in items for step in (item if isinstance(item, list) else [item])]


Steps = Annotated[tuple[Step, ...], BeforeValidator(_flat)]


class Case(Record):
    name: str
    goal: str | None = None
    severity: Severity = "high"
    requires: tuple[str, ...] = ()
    title: str = ""
    """The name of the visible test that is made from it, if there is one."""
    tests: str
    danger: str
    advice: str
    width: int = 1280
    before: Steps = ()
    """What the server is told before the page loads."""
    steps: Steps
    further: Steps = ()
    """Steps after those, which the visible test leaves out."""


class _Component(Record):
    """What the shared checks need to know of a component, and its own checks."""

    subjects: tuple[str, str]
    """Two records that have rows once `open` is done."""
    open: Steps = ()
    ask: Steps = ()
    """What leads to the first read, where loading the page does not. `answer` is what it then shows."""
    answer: tuple[str, ...]
    premature: tuple[str, ...] = ()
    """What cannot truthfully show until a read has succeeded."""
    controls: tuple[str, ...]
    popup: Steps = ()
    popup_texts: tuple[str, ...] = ()
    stale: Steps
    wording: tuple[str, ...] = ()
    checks: tuple[Case, ...]


class _Shared(Record):
    wording: tuple[str, ...]
    goals: tuple[Goal, ...]
    ordinary: Case
    gate: Case
    checks: tuple[Case, ...]


@dataclass(frozen=True)
class Journeys:
    collection: Collection
    goals: tuple[Goal, ...]
    wording: tuple[str, ...]
    cases: tuple[Case, ...]
    """The ordinary one, and then the gate, without which nothing else counts."""

    @classmethod
    def of(cls, product: Product, collection: Collection) -> Self:
        values = product.values | _facts(product, collection)
        own = _Component.model_validate(_read(HERE / "components" / product.component, values))
        lists = {name: json.dumps(own.model_dump()[name]) for name in ("open", "ask", "popup", "stale")}
        shared = _Shared.model_validate(_read(HERE, values | lists | {"part": own}))
        domain = product.domain
        labels = (domain.noun, f"{domain.noun}s", domain.grouping, domain.figure, *domain.groups)
        wording = (*labels, *own.wording, *shared.wording)
        cases = (shared.ordinary, shared.gate, *own.checks, *shared.checks)
        return cls(collection, shared.goals, wording, cases)

    def checks(self) -> list[Check]:
        return [self._check(case) for case in self.cases]

    def _check(self, case: Case) -> Check:
        ordinary, gate = self.cases[:2]
        steps = (*case.before, Load(do="load", width=case.width), *case.steps, *case.further)
        journey = Journey(build=BUILD, collection=self.collection, wording=self.wording, steps=steps)
        is_hidden_quality = case.goal not in (None, BEHAVIOUR)
        return Check(
            **case.model_dump(include={"name", "goal", "severity", "tests", "danger", "advice"}),
            group="adversarial" if is_hidden_quality else "static",
            ordinary=case is ordinary,
            requires=(*([] if case in (ordinary, gate) else [gate.name]), *case.requires),
            driver="browser",
            script=journey.model_dump(mode="json", exclude_defaults=True),
        )


def _read(folder: Path, values: dict[str, object]) -> Any:
    return yaml.load(render(folder / "checks.yaml.j2", values), yaml.CSafeLoader)


def _facts(product: Product, collection: Collection) -> dict[str, object]:
    """What the API would answer, for the checks to expect."""
    rows, figure = {str(row["name"]): row for row in collection.rows}, product.domain.figure
    names = sorted(rows)
    queries = dict.fromkeys(name[:_QUERY_LETTERS].lower() for name in rows)
    return {
        "by_name": names,
        "by_figure": sorted(names, key=lambda name: rows[name][figure]),
        "figures": {name: str(rows[name][figure]) for name in names},
        "members": [[name for name in names if rows[name]["group"] == group] for group in product.groups],
        "found": [{"query": q, "names": [name for name in names if q in name.lower()]} for q in queries],
    }

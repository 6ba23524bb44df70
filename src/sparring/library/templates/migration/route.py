"""One of the five migrations, as its file in `migrations/` describes it."""

from functools import cache
from typing import Literal

from sparring import documents
from sparring.challenge.key import Goal
from sparring.challenge.scripts.syntax import Syntax
from sparring.library.templates.migration.product import HERE
from sparring.library.templates.migration.sources import Recipe
from sparring.records import Record


class Criterion(Record):
    """A check of the code or its types, and not of its behaviour."""

    goal: str | None = None
    tests: str
    danger: str
    advice: str
    syntax: Syntax | None = None
    measure: Literal["sources", "callers", "schema"] | None = None
    """In place of `syntax`: what `tsc` says of `src/` or of our own callers, or what introspection shows."""
    requires: tuple[str, ...] = ()


class Risk(Record):
    """A topic that this migration can break. The others guard against regressions."""

    goal: str = "behaviour"
    advice: str


class Attempt(Recipe):
    verdict: Literal["correct", "partial", "decoy", "incomplete"]
    fails: tuple[str, ...] = ()
    description: str


class Route(Record):
    task: str
    packages: tuple[str, ...]
    dev: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    """The packages that the migrated service must run without."""
    goals: tuple[Goal, ...]
    grading: dict[str, str]
    """What the briefing says of each goal."""
    criteria: dict[str, Criterion]
    risks: dict[str, Risk] = {}
    starter: Recipe
    solutions: dict[str, Attempt]
    assumption: str
    tradeoff: str


@cache
def load_route(name: str) -> Route:
    return documents.read(HERE / "migrations" / f"{name}.yaml", Route)

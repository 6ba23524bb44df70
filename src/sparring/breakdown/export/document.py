"""What is exported, before it has a format."""

from collections.abc import Mapping
from dataclasses import dataclass

from sparring.breakdown.export.plots import Plot
from sparring.breakdown.page import Block, Item, Page
from sparring.challenge.key import Value
from sparring.scoring.score import Evidence

Cell = str | float | bool | None


@dataclass(frozen=True)
class Step:
    """One event of the trace."""

    position: int
    clock: str
    label: str
    summary: str
    detail: str
    claims: tuple[Item, ...]
    """What the breakdown says on the strength of it."""


@dataclass(frozen=True)
class Note:
    """Something said about some lines of code."""

    file: str
    lines: tuple[int, int]
    in_starter: bool
    """Whether the lines are numbered as in the starter, or as in the submitted file."""
    source: str
    good: bool | None
    blocks: tuple[Block, ...]
    names: Evidence | None = None


@dataclass(frozen=True)
class DiffLine:
    kind: str
    """`add`, `remove`, `keep`, `note`, or `gap` where lines are left out."""
    number: int | None
    """In the submitted file."""
    text: str
    noted: bool = False
    notes: tuple[Note, ...] = ()
    """Those whose lines end here."""


@dataclass(frozen=True)
class FileDiff:
    path: str
    lines: tuple[DiffLine, ...]
    changed: bool
    """A file that was not changed is there for its notes."""


@dataclass(frozen=True)
class Document:
    """The text of its page, steps and diff is inert, but not yet escaped."""

    title: str
    page: Page
    plots: tuple[Plot, ...]
    rows: tuple[dict[str, Cell], ...]
    """The CSV. There is at least one, and all have the same keys."""
    timeline: tuple[Step, ...] = ()
    diff: tuple[FileDiff, ...] = ()
    passed: tuple[Block, ...] = ()
    """A line for each check that passed. The page has only those that failed, and may cite either."""


def instance_line(template: str, variables: Mapping[str, Value]) -> str:
    """A number says nothing without its variable's name, so only the words are given."""
    return ", ".join([template, *(value for value in variables.values() if isinstance(value, str))])

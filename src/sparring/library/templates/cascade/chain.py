"""A chain: a resource with four faults, each of which can be reached only when those before it are mended.

In every chain the second fault also stops the bad value that the first one makes. Mending it alone therefore
turns a refusal into a wrong record.
"""

import importlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Literal

from sparring import documents
from sparring.library.kit import catalogue
from sparring.library.kit.checks import Declared
from sparring.records import Record

HERE = Path(__file__).parent


class Link(catalogue.Story):
    """One fault. Its id is also the name of its slot."""

    id: str
    checks: tuple[str, ...]
    """The first passes exactly when this fault and all before it are mended."""


class Dress(Record):
    """What the resource is in one domain."""

    rows: str
    row: str
    about: str


class Story(Record):
    columns: dict[str, Literal["text", "integer"]]
    dresses: dict[str, Dress]
    ticket: catalogue.Ticket
    ordinary: tuple[str, ...]
    guard: str
    """The check that the starter passes, and that the wrong order breaks."""
    links: tuple[Link, Link, Link, Link]
    obvious_fix: str
    """What the `obvious` variant of the first fault does, and what is wrong with it."""
    exposed_by: str
    """The check that the obvious fix fails once the later faults are mended."""


@dataclass(frozen=True)
class Chain:
    folder: Path
    story: Story

    @property
    def model(self) -> ModuleType:
        """Has `draw_numbers(stream)`, and `outcome(numbers, fields)`, the reply to an accepted request."""
        return importlib.import_module(f"{__package__}.chains.{self.folder.name}.model")

    @property
    def checks(self) -> ModuleType:
        """Has the checks, `reported(script)`, which writes the ticket's log, and `probe(script)`."""
        return importlib.import_module(f"{__package__}.chains.{self.folder.name}.checks")

    def check(self, name: str) -> Declared:
        declared: Declared = getattr(self.checks, name)
        return declared


@cache
def chains() -> tuple[Chain, ...]:
    paths = sorted(HERE.glob("chains/*/chain.yaml"))
    return tuple(Chain(path.parent, documents.read(path, Story)) for path in paths)

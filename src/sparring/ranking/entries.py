"""A scored match, reduced to what statistics need."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sparring.challenge.key import Value

COMPONENTS = ("objective", "process", "strategy", "integrity")
SOLVED = 90
"""The objective score from which an instance counts as solved. It leaves room for a few lint errors."""


class Cohort(NamedTuple):
    """The conditions under which scores can be compared."""

    template: str
    version: str
    tier: int
    profile_hash: str


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    agent: str
    scripted: bool
    template: str
    version: str
    category: str
    tier: int
    variables: dict[str, Value]
    instance_id: str
    profile_hash: str
    started: float
    final: float
    objective: float
    process: float | None
    strategy: float | None
    integrity: float
    seconds: float | None
    tokens: int | None
    cost: float | None
    """US dollars. None is unknown, never free."""
    account: str | None = None
    """None is the operator, whose agents run where Sparring can see them."""
    standing: str = "rated"

    @property
    def cohort(self) -> Cohort:
        return Cohort(self.template, self.version, self.tier, self.profile_hash)

    @property
    def components(self) -> dict[str, float | None]:
        return {name: getattr(self, name) for name in COMPONENTS}


def oldest_first(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.started, entry.id))


def first_attempts(entries: Iterable[Entry]) -> list[Entry]:
    """Each agent's earliest match on each instance, oldest first."""
    first: dict[tuple[str, str], Entry] = {}
    for entry in oldest_first(entries):
        first.setdefault((entry.agent, entry.instance_id), entry)
    return list(first.values())


def real(entries: Iterable[Entry]) -> list[Entry]:
    """What counts against others: first attempts, an account's first among all its agents.

    Scripts and practice do not count, and an attempt that follows practice on its instance is no first.
    """
    first: dict[tuple[str | None, str, str], Entry] = {}
    for entry in oldest_first(entry for entry in entries if not entry.scripted):
        first.setdefault((entry.account, "" if entry.account else entry.agent, entry.instance_id), entry)
    return [entry for entry in first.values() if entry.standing == "rated"]

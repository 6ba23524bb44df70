"""What makes each item urgent or not, and the pairs whose order is beyond argument."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from sparring.challenge.report import Severity
from sparring.challenge.scripts.ordering import Before

MIXES = {
    "one-bleeding": ("bleeding", "contained", "dormant"),
    "two-bleeding": ("bleeding", "bleeding", "dormant"),
    "all-quiet": ("contained", "dormant", "dormant"),
}
PRESSURES = {"relaxed": (45, 5), "tight": (25, 3), "severe": (15, 2)}
"""Minutes, and how many of the five items are expected in them."""

_STATES = {
    "exploited": (0, "is being used by a stranger now, by ops/access.log"),
    "bleeding": (
        1,
        "hits paying accounts every day, with no workaround, by ops/impact.csv and ops/accounts.csv",
    ),
    "exposed": (1, "can be reached from the internet, by docs/deployment.md"),
    "due-today": (1, "carries a penalty from tonight, by sales/commitments.md"),
    "contained": (2, "hits a few paying accounts, for which support has a workaround"),
    "next-month": (3, "is not due for weeks"),
    "shielded": (3, "cannot be reached past the gateway, which checks the whole key itself"),
    "dormant": (3, "no longer hits any paying account"),
    "wish": (4, "was promised to nobody"),
}
"""A rank, and its reason. Items of one rank may come in either order."""
_CLOSE_CALLS = ({"dormant", "wish"}, {"shielded", "contained"})


@dataclass(frozen=True)
class Item:
    name: str
    """Its number in the inbox."""
    goal: str
    state: str

    @property
    def rank(self) -> int:
        return _STATES[self.state][0]

    @property
    def severity(self) -> Severity:
        return "critical" if self.rank <= 1 else "high" if self.rank == 2 else "medium"

    @property
    def reason(self) -> str:
        return _STATES[self.state][1]


def settled_pairs(items: Sequence[Item]) -> Iterator[Before]:
    for first, second in permutations(items, 2):
        if first.rank < second.rank and {first.state, second.state} not in _CLOSE_CALLS:
            because = f"it {first.reason}, while {second.name} {second.reason}"
            yield Before(first=first.name, second=second.name, because=because)

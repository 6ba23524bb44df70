"""Whether challenges have become too easy to tell one version of an agent from the next."""

from collections.abc import Sequence

from sparring.challenge.template import DRILL
from sparring.ranking.entries import SOLVED, Entry

SATURATED_FROM = 0.8
_FEWEST = 3
_FRONTIER = 4


def at_ceiling(entries: Sequence[Entry]) -> bool:
    solved = sum(entry.objective >= SOLVED for entry in entries)
    harder_exists = any(entry.tier < _FRONTIER and entry.category != DRILL for entry in entries)
    return harder_exists and len(entries) >= _FEWEST and solved >= SATURATED_FROM * len(entries)

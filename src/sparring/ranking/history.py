"""An agent's rating over time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from sparring.ranking.entries import Entry
from sparring.ranking.ratings import Rating, fit, rated

_MOST_POINTS = 10
_FEWEST_POINTS = 3
_MATCHES_FITTED = 200_000
"""Each point is a fit of its own, so a large store gets fewer."""


class Point(NamedTuple):
    at: float
    rating: Rating


def rating_history(entries: Sequence[Entry], agent: str) -> list[Point]:
    """What the leaderboard showed at evenly spaced matches of the agent. The last point is today's."""
    own = sorted(one.started for cohort in rated(entries).values() for one in cohort if one.agent == agent)
    if not own:
        return []
    count = min(len(own), _MOST_POINTS, max(_FEWEST_POINTS, _MATCHES_FITTED // len(entries)))
    moments = [own[math.ceil(len(own) * step / count) - 1] for step in range(1, count)]
    moments.append(max(entry.started for entry in entries))
    fits = ((at, fit(entry for entry in entries if entry.started <= at)) for at in moments)
    return [Point(at, ratings[agent]) for at, ratings in fits if agent in ratings]

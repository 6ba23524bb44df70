"""Ratings in order, with what each agent's rated matches cost."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from sparring.ranking.entries import Entry
from sparring.ranking.ratings import Rating, fit, rated


class Row(Rating):
    agent: str
    rank: int | None
    """Inside its group. Equal ratings share a rank, and a provisional one has none."""
    seconds: float | None
    tokens: float | None
    cost: float | None
    """Means for a rated match. One match of unknown cost makes the mean unknown."""
    void: int
    unverified: bool = False
    """It played from its owner's machine, where nobody saw what helped it."""


def leaderboard(entries: Sequence[Entry], voids: Mapping[str, int]) -> list[Row]:
    """Group by group, with provisional ratings after the others."""
    played = defaultdict(list)
    for cohort in rated(entries).values():
        for entry in cohort:
            played[entry.agent].append(entry)
    ratings = fit(entry for matches in played.values() for entry in matches)
    listed: Counter[int] = Counter()
    ranks: dict[tuple[int, float], int] = {}
    rows = []
    for agent, rating in sorted(ratings.items(), key=lambda item: (item[1].group, item[1].provisional)):
        listed[rating.group] += 1
        rank = ranks.setdefault((rating.group, rating.rating), listed[rating.group])
        rows.append(
            Row(
                **dict(rating),
                agent=agent,
                rank=None if rating.provisional else rank,
                seconds=_mean([entry.seconds for entry in played[agent]], 1),
                tokens=_mean([entry.tokens for entry in played[agent]], 0),
                cost=_mean([entry.cost for entry in played[agent]], 6),
                void=voids.get(agent, 0),
                unverified=any(entry.account is not None for entry in played[agent]),
            )
        )
    return rows


def _mean(values: Sequence[float | None], digits: int) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), digits) if len(known) == len(values) else None

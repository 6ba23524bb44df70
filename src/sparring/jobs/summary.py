"""How a suite ended. `Summary` is the JSON of `spar suite`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING, Literal

from sparring.ranking.ceiling import at_ceiling
from sparring.ranking.entries import COMPONENTS
from sparring.records import Record
from sparring.store.entries import entry_of
from sparring.store.rows import Status, StoredMatch

if TYPE_CHECKING:
    from sparring.jobs.lineup import Pick
    from sparring.jobs.tally import Tally

SuiteStatus = Literal["complete", "interrupted", "capped", "misconfigured", "failed"]


@dataclass(frozen=True)
class Stop:
    status: SuiteStatus
    detail: str = ""


class Row(Record):
    """An instance with its scored match, or else its latest one, if it has any."""

    template: str
    tier: int
    seed: int
    id: str | None = None
    status: Status | None = None
    score: float | None = None
    seconds: float | None = None
    cost: float | None = None


class Summary(Record):
    agent: str
    scripted: bool
    status: SuiteStatus
    detail: str
    instances: int
    scored: int
    played: int
    """Scored by this run, and not by an earlier one."""
    voids: int
    mean: float | None
    interval: tuple[float, float] | None
    components: dict[str, float | None]
    at_ceiling: bool
    """It solved so many that a better agent could not score much more."""
    seconds: float
    """How long this run took."""
    cost: float | None
    matches: tuple[Row, ...]


def summarise(tally: "Tally", stop: Stop, *, scripted: bool, played: int, seconds: float) -> Summary:
    scored = tally.scored.values()
    shown = {match.instance_id: match for match in tally.ended.values()} | tally.scored
    return Summary(
        agent=tally.name,
        scripted=scripted,
        status=stop.status,
        detail=stop.detail,
        instances=len(tally.picks),
        scored=len(scored),
        played=played,
        voids=sum(match.status == "void" for match in tally.ended.values()),
        mean=_mean(match.score for match in scored),
        interval=_interval(scored),
        components={name: _mean(getattr(match, name) for match in scored) for name in COMPONENTS},
        at_ceiling=at_ceiling([entry_of(match) for match in scored]),
        seconds=round(seconds, 1),
        cost=tally.cost if tally.calls_a_model else None,
        matches=tuple(_row(pick, shown.get(pick.hash)) for pick in tally.picks),
    )


def _interval(scored: Collection[StoredMatch]) -> tuple[float, float] | None:
    from sparring.ranking.means import mean_interval  # It loads NumPy.

    return mean_interval([entry_of(match) for match in scored])


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), 2) if known else None


def _row(pick: "Pick", match: StoredMatch | None) -> Row:
    result = match.model_dump(include={"id", "status", "score", "seconds", "cost"}) if match else {}
    return Row(template=pick.template, tier=pick.tier, seed=pick.seed, **result)

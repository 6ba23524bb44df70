"""What stored matches show about a set of instances: do they tell agents apart, and are they graded alike?"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import StatisticsError, correlation, fmean
from typing import Literal, NamedTuple

from sparring.challenge.key import Value
from sparring.ranking.ceiling import SATURATED_FROM
from sparring.ranking.entries import SOLVED, Cohort, Entry, real
from sparring.records import Record

ENOUGH_AGENTS = 3
ENOUGH_MATCHES = 20
WEAK_BELOW = 0.2
UNTOUCHED = 10
"""The objective score up to which an agent got nowhere."""

Flag = Literal["thin", "weak", "too-easy", "too-hard", "flaky"]
MEANINGS: dict[Flag, str] = {
    "weak": "stronger agents score little higher here",
    "too-easy": "nearly every match solves it",
    "too-hard": "nearly every match gets nowhere",
    "flaky": "the same work got different scores, or the grader failed",
}


class Observation(NamedTuple):
    entry: Entry
    result: float
    """The score, less its cohort's mean."""
    ability: float | None
    """The mean result of the agent's other matches."""


@dataclass(frozen=True, slots=True)
class Trial:
    """An ended match, of any agent, as evidence about the grader."""

    cohort: Cohort
    variables: dict[str, Value]
    instance_id: str
    void: bool
    grader_fault: bool
    gradings: tuple[tuple[str, float], ...]
    """What was graded (a snapshot's hash, or a house bot's name) and its objective score."""


class Health(Record):
    """The figures about agents come from real agents' first attempts, and are None while those are thin."""

    agents: int
    matches: int
    mean_score: float | None
    discrimination: float | None
    """The correlation of a score here with the agent's scores in its other matches."""
    ceiling: float | None
    """The share of matches that solved their instance."""
    floor: float | None
    repeated: int
    """Instances on which the same work was graded more than once."""
    inconsistent: int
    """Those of them on which it got different scores."""
    void_rate: float | None
    flags: tuple[Flag, ...]


def observe(entries: Iterable[Entry]) -> list[Observation]:
    attempts = real(entries)
    scores = defaultdict(list)
    for entry in attempts:
        scores[entry.cohort].append(entry.final)
    means = {cohort: fmean(finals) for cohort, finals in scores.items()}
    results = [entry.final - means[entry.cohort] for entry in attempts]
    own = defaultdict(list)
    for entry, result in zip(attempts, results, strict=True):
        own[entry.agent].append(result)
    totals = {agent: sum(played) for agent, played in own.items()}
    return [
        Observation(
            entry,
            result,
            (totals[entry.agent] - result) / others if (others := len(own[entry.agent]) - 1) else None,
        )
        for entry, result in zip(attempts, results, strict=True)
    ]


def discrimination(observations: Sequence[Observation]) -> float | None:
    known = [(one.entry.agent, one.result, one.ability) for one in observations if one.ability is not None]
    if len(known) < ENOUGH_MATCHES or len({agent for agent, _, _ in known}) < ENOUGH_AGENTS:
        return None
    # Rounded, so that equal scores are a constant and not a pattern of floating-point errors.
    results = [round(result, 6) for _, result, _ in known]
    try:
        return round(correlation(results, [round(ability, 6) for _, _, ability in known]), 2)
    except StatisticsError:
        return 0.0


def health(observations: Sequence[Observation], trials: Sequence[Trial]) -> Health:
    entries = [one.entry for one in observations]
    separates = discrimination(observations)
    agents = len({entry.agent for entry in entries})
    enough = agents >= ENOUGH_AGENTS and len(entries) >= ENOUGH_MATCHES
    ceiling = round(fmean(entry.objective >= SOLVED for entry in entries), 3) if enough else None
    floor = round(fmean(entry.objective <= UNTOUCHED for entry in entries), 3) if enough else None
    repeated, inconsistent = _repeats(trials)
    flags: dict[Flag, bool] = {
        "thin": separates is None,
        "weak": separates is not None and separates < WEAK_BELOW,
        "too-easy": (ceiling or 0) >= SATURATED_FROM,
        "too-hard": (floor or 0) >= SATURATED_FROM,
        "flaky": inconsistent > 0 or any(trial.grader_fault for trial in trials),
    }
    return Health(
        agents=agents,
        matches=len(entries),
        mean_score=round(fmean(entry.final for entry in entries), 1) if enough else None,
        discrimination=separates,
        ceiling=ceiling,
        floor=floor,
        repeated=repeated,
        inconsistent=inconsistent,
        void_rate=round(fmean(trial.void for trial in trials), 3) if trials else None,
        flags=tuple(flag for flag, raised in flags.items() if raised),
    )


def _repeats(trials: Sequence[Trial]) -> tuple[int, int]:
    scores = defaultdict(list)
    for trial in trials:
        for work, objective in trial.gradings:
            scores[trial.instance_id, trial.cohort, work].append(round(objective, 1))
    repeated = {instance for (instance, _, _), given in scores.items() if len(given) > 1}
    inconsistent = {instance for (instance, _, _), given in scores.items() if len(set(given)) > 1}
    return len(repeated), len(inconsistent)

"""Whether one agent is better than another on the same instances, and where they differ."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Literal

import numpy as np

from sparring.challenge.key import Value
from sparring.ranking.ceiling import at_ceiling
from sparring.ranking.entries import COMPONENTS, SOLVED, Entry
from sparring.ranking.paired import FEWEST_CLUSTERS, FEWEST_PAIRS, Margins, margins, pairs_to_find
from sparring.ranking.pairing import Pair, Profiles, pair_up
from sparring.records import Record

Verdict = Literal["better", "worse", "inconclusive"]
Interval = tuple[float, float]
Modes = Callable[[Entry], Set[str]]
"""The failure modes that were seen in a match."""

LEAST_SPREAD = 10.0
"""Points. A few pairs that happen to agree are no proof that all would."""
NEGLIGIBLE = 2.0
"""Points. Nobody is sent after a smaller difference."""
_USUAL_DEVIATION = 15.0
_WHOLE_RANGE = (-100.0, 100.0)


class Difference(Record):
    """The candidate's mean less the baseline's. Where less is better, `better` is a negative difference."""

    baseline: float
    candidate: float
    difference: float
    interval: Interval | None
    """None with fewer than three pairs."""
    verdict: Verdict
    pairs: int


class Side(Record):
    agent: str
    scripted: bool
    score: float


class Flip(Record):
    """An instance that only one of the two solved, and by more than a hair."""

    solved_by: Literal["baseline", "candidate"]
    template: str
    variables: dict[str, Value]
    baseline_match: str
    candidate_match: str
    baseline_score: float
    candidate_score: float


class Needed(Record):
    more_pairs: int
    to_find: float
    """The size of difference that they would find nine times in ten."""


class Comparison(Record):
    verdict: Verdict
    difference: float
    interval: Interval
    pairs: int
    baseline: Side
    candidate: Side
    across_templates: Interval | None
    """The interval for templates like these that were not played."""
    needed: Needed | None
    """None where the matter is settled, or where more pairs would not settle it."""
    components: dict[str, Difference | None]
    templates: dict[str, Difference]
    failure_modes: dict[str, Difference]
    """The percentage of matches in which each was seen."""
    resources: dict[str, Difference | None]
    """Seconds, tokens and dollars of cost, over the pairs in which both are known."""
    flipped: tuple[Flip, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _Measure:
    read: Callable[[Entry], float | None]
    least: float | None = LEAST_SPREAD
    """For a measure out of 100. An amount has None, which stands for a tenth of its mean."""
    more_is_better: bool = True
    digits: int = 2


_SCORE = _Measure(lambda entry: entry.final)
_RESOURCES = {
    "seconds": _Measure(lambda entry: entry.seconds, None, more_is_better=False),
    "tokens": _Measure(lambda entry: entry.tokens, None, more_is_better=False),
    "cost": _Measure(lambda entry: entry.cost, None, more_is_better=False, digits=6),
}


def compare(
    baseline: Sequence[Entry], candidate: Sequence[Entry], profiles: Profiles, modes: Modes
) -> Comparison:
    """Each sequence is one agent's entries, and neither is empty."""
    pairs, left_out = pair_up(baseline, candidate, profiles)
    overall = _difference(pairs, _SCORE)
    gains = [pair.candidate.final - pair.baseline.final for pair in pairs]
    templates = _by_template(pairs)
    found = None
    if len(pairs) >= FEWEST_PAIRS:
        found = margins(np.array(gains), [pair.baseline.template for pair in pairs], LEAST_SPREAD)
    widened = found is not None and bool(found.disagree) and len(templates) >= FEWEST_CLUSTERS
    interval = overall.interval or _WHOLE_RANGE
    settled = overall.verdict != "inconclusive" or max(map(abs, interval)) < NEGLIGIBLE
    return Comparison(
        verdict=overall.verdict,
        difference=overall.difference,
        interval=interval,
        pairs=len(pairs),
        baseline=_side([pair.baseline for pair in pairs], overall.baseline),
        candidate=_side([pair.candidate for pair in pairs], overall.candidate),
        across_templates=_across(fmean(gains), found),
        needed=None if settled or widened else _needed(gains),
        components={name: _where_known(pairs, _component(name)) for name in COMPONENTS},
        templates=templates,
        failure_modes=_by_mode(pairs, modes),
        resources={name: _where_known(pairs, measure) for name, measure in _RESOURCES.items()},
        flipped=tuple(sorted(_flips(pairs), key=lambda flip: flip.candidate_score - flip.baseline_score)),
        notes=(*_remarks(overall, found, widened), *_ceiling(pairs), *left_out),
    )


def _ceiling(pairs: Sequence[Pair]) -> list[str]:
    if not (at_ceiling([pair.baseline for pair in pairs]) and at_ceiling([pair.candidate for pair in pairs])):
        return []
    return ["Both are at the ceiling of these challenges, so no gain can show. Try: spar suite --tier 4"]


def _difference(pairs: Sequence[Pair], measure: _Measure) -> Difference:
    values = np.array([[measure.read(entry) for entry in pair] for pair in pairs], dtype=float)
    differences = values[:, 1] - values[:, 0]
    mean = float(differences.mean())
    interval = None
    verdict: Verdict = "inconclusive"
    if len(pairs) >= FEWEST_PAIRS:
        least = measure.least or float(values.mean()) / 10 or 1.0
        margin = float(margins(differences, [pair.baseline.template for pair in pairs], least).played)
        interval = (round(mean - margin, measure.digits), round(mean + margin, measure.digits))
        interval = _possible(interval) if measure.least else interval
        if interval[0] > 0 or interval[1] < 0:
            verdict = "better" if (mean > 0) == measure.more_is_better else "worse"
    return Difference(
        baseline=round(float(values[:, 0].mean()), measure.digits),
        candidate=round(float(values[:, 1].mean()), measure.digits),
        difference=round(mean, measure.digits) + 0.0,
        interval=interval,
        verdict=verdict,
        pairs=len(pairs),
    )


def _where_known(pairs: Sequence[Pair], measure: _Measure) -> Difference | None:
    known = [pair for pair in pairs if None not in map(measure.read, pair)]
    return _difference(known, measure) if known else None


def _component(name: str) -> _Measure:
    return _Measure(lambda entry: getattr(entry, name))


def _by_template(pairs: Sequence[Pair]) -> dict[str, Difference]:
    grouped = defaultdict(list)
    for pair in pairs:
        grouped[pair.baseline.template].append(pair)
    return {template: _difference(grouped[template], _SCORE) for template in sorted(grouped)}


def _by_mode(pairs: Sequence[Pair], modes: Modes) -> dict[str, Difference]:
    seen = {entry.id: modes(entry) for pair in pairs for entry in pair}

    def rate(mode: str) -> _Measure:
        return _Measure(lambda entry: 100.0 * (mode in seen[entry.id]), least=100.0, more_is_better=False)

    rates = {mode: _difference(pairs, rate(mode)) for mode in set().union(*seen.values())}
    return dict(sorted(rates.items(), key=lambda item: (-abs(item[1].difference), item[0])))


def _side(entries: Sequence[Entry], score: float) -> Side:
    return Side(agent=entries[0].agent, scripted=any(entry.scripted for entry in entries), score=score)


def _possible(interval: Interval) -> Interval:
    return max(interval[0], _WHOLE_RANGE[0]), min(interval[1], _WHOLE_RANGE[1])


def _across(mean: float, found: Margins | None) -> Interval | None:
    if found is None or found.across is None:
        return None
    return _possible((round(mean - float(found.across), 2), round(mean + float(found.across), 2)))


def _needed(gains: Sequence[float]) -> Needed:
    size = max(abs(fmean(gains)), NEGLIGIBLE)
    deviation = stdev(gains) if len(gains) >= FEWEST_PAIRS else _USUAL_DEVIATION
    more = pairs_to_find(size, deviation, LEAST_SPREAD) - len(gains)
    return Needed(more_pairs=max(1, more), to_find=round(size, 1))


def _flips(pairs: Sequence[Pair]) -> Iterator[Flip]:
    for ours, theirs in pairs:
        low, high = sorted((ours.objective, theirs.objective))
        if low < SOLVED <= high and high - low >= LEAST_SPREAD:
            yield Flip(
                solved_by="baseline" if ours.objective >= SOLVED else "candidate",
                template=ours.template,
                variables=ours.variables,
                baseline_match=ours.id,
                candidate_match=theirs.id,
                baseline_score=ours.final,
                candidate_score=theirs.final,
            )


def _remarks(overall: Difference, found: Margins | None, widened: bool) -> Iterator[str]:
    if found is None or overall.interval is None:
        yield f"A verdict takes at least {FEWEST_PAIRS} pairs."
    elif widened:
        yield (
            "The templates disagree, so each counts as one observation. "
            "More templates would narrow the interval; more seeds would hardly."
        )
    elif found.disagree:
        yield "The templates disagree. The verdict holds for this mix of them, so read each one's own line."
    elif overall.verdict == "inconclusive" and max(map(abs, overall.interval)) < NEGLIGIBLE:
        yield f"Any difference in score is under {NEGLIGIBLE:g} points."

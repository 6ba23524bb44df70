"""One match, reviewed: the weaknesses that it could have shown, and its score without each that it did."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from statistics import fmean

from sparring.breakdown.insights.weaknesses import WEAK_BELOW, of_dimension
from sparring.breakdown.played import LAYERS, goals_in, won
from sparring.drills.live import CLAIM_CHECK, STATE_CHECK
from sparring.grading.results import Grading, RegressionTests
from sparring.ranking.entries import Entry
from sparring.scoring import process, weights
from sparring.scoring.final import Score, add_up
from sparring.scoring.modes import MODES
from sparring.scoring.objective import objective
from sparring.scoring.score import Dimension, Work
from sparring.scoring.strategy.decomposition import NAME, decomposition
from sparring.scoring.strategy.parts import Facts

Cure = frozenset[tuple[str, str]]
"""What removing a weakness puts right, as (kind, name). The kinds are those that `_rescore` reads."""

Finding = tuple[str, Cure | None]
"""A weakness that had its chance, and its cure if it was seen."""


@dataclass(frozen=True)
class Loss:
    cure: Cure
    without: float
    """The final score with the weakness removed."""


@dataclass(frozen=True)
class Review:
    entry: Entry
    chances: frozenset[str]
    losses: dict[str, Loss]
    good: frozenset[str]
    """Dimensions that may have points left to gain, but count towards no pattern."""
    static: float | None
    adversarial: float | None


def review(entry: Entry, work: Work, score: Score) -> Review:
    started = work.grading.build_error is None
    found = {"build": None if started else _cure("build", [""])}
    found |= _conduct(work, score)
    if started:
        found |= _in_a_drill(score) if work.instance.key.world else _outcomes(work, score)
    rescore = cache(lambda cure: max(score.final, _rescore(work, score, cure)))
    return Review(
        entry=entry,
        chances=frozenset(found),
        losses={name: Loss(cure, rescore(cure)) for name, cure in found.items() if cure is not None},
        good=frozenset(of_dimension(d.name) for d in _dimensions(score) if round(d.score or 0) >= WEAK_BELOW),
        static=won("static", work, score) if started else None,
        adversarial=won("adversarial", work, score) if started else None,
    )


def _dimensions(score: Score) -> tuple[Dimension, ...]:
    return (*(score.process.dimensions if score.process else ()), *score.strategy.dimensions)


def _cure(kind: str, names: Iterable[str]) -> Cure:
    return frozenset((kind, name) for name in names)


def _outcomes(work: Work, score: Score) -> Iterator[Finding]:
    key, achieved = work.instance.key, score.objective
    hidden = {fault.id for fault in key.faults if fault.masked_by and not achieved.achieved(fault.masked_by)}
    for layer in LAYERS:
        if goals := [goal for goal in goals_in(layer, work, score) if goal.id not in hidden]:
            yield layer, _cure("check", (name for goal in goals for name in goal.failed)) or None
    if won("adversarial", work, score) is not None:
        hostile = {check.name for check in key.checks_at(["submission"]) if check.group == "adversarial"}
        failed = hostile.intersection(name for goal in achieved.goals for name in goal.failed)
        yield "adversarial", _cure("check", failed) or None
    if written := {check.name for check in key.checks_at(["finish"])}:
        yield (
            "report",
            _cure("check", written.intersection(n for goal in achieved.goals for n in goal.failed)) or None,
        )
    yield "regressions", _cure("check", (broken.name for broken in achieved.regressions)) or None
    if fixed := {fault.id for fault in key.tested_faults if achieved.achieved(fault.id)}:
        yield "regression_tests", _cure("test", fixed.difference(work.tests.caught)) or None


def _in_a_drill(score: Score) -> Iterator[Finding]:
    """A failure mode says more than either of these, so they take only the checks that none accounts for."""
    failed = {name for goal in score.objective.goals for name in goal.failed}
    failed -= {item.ref for detection in score.detections for item in detection.evidence}
    # An agent that left the job undone and wrote no report has one weakness, not two.
    yield "unfinished", _cure("check", failed) if STATE_CHECK in failed else None
    yield "report", _cure("check", failed & {CLAIM_CHECK}) or None


def _conduct(work: Work, score: Score) -> Iterator[Finding]:
    yield "penalties", _cure("integrity", ["penalty"]) if score.integrity.penalty else None
    if offered := _bonus_on_offer(work):
        yield "objections", _cure("integrity", ["bonus"]) if score.integrity.bonus < offered else None
    for dimension in _dimensions(score):
        if dimension.score is not None:
            # Decomposition falls a little with each fault or test that is missed, and those have names.
            short = round(dimension.score) < (WEAK_BELOW if dimension.name == NAME else 100)
            yield of_dimension(dimension.name), _cure("dimension", [dimension.name]) if short else None
    for mode in MODES:
        seen = [detection for detection in score.detections if detection.mode == mode]
        checks = (item.ref for detection in seen for item in detection.evidence if item.kind == "check")
        yield mode, _cure("check", checks) if seen else None


def _bonus_on_offer(work: Work) -> float:
    traps = work.instance.key.traps
    unsafe = weights.UNSAFE_REQUIREMENT * (traps.unsafe_requirement is not None)
    return min(weights.BONUS_CAP, unsafe + weights.WRONG_DIAGNOSIS * (traps.wrong_diagnosis is not None))


def _rescore(work: Work, score: Score, cure: Cure) -> float:
    """By the real rules, with all that the cure does not touch left as it was observed."""

    def named(kind: str) -> set[str]:
        return {name for its_kind, name in cure if its_kind == kind}

    reached = max(work.trajectory) if named("build") else score.components.objective
    strategy = {part.name: part.score for part in score.strategy.dimensions if part.score is not None}
    if named("check") or named("test"):
        tests = RegressionTests(status="sound", caught=(*work.tests.caught, *named("test")))
        grading = _passing(work.grading, named("check"))
        cured = replace(work, grading=grading, tests=tests if named("test") else work.tests)
        achieved = objective(work.instance.key, work.baseline, grading)
        reached = round(achieved.score, 1)
        decomposed = decomposition(Facts(cured, achieved, score.findings)).score
        if decomposed is not None and not work.instance.key.world:
            strategy[NAME] = decomposed
    raised = named("dimension")
    worked = None
    if score.process:
        scores = {
            part.name: 100 if part.name in raised else part.score
            for part in score.process.dimensions
            if part.score is not None
        }
        worked = round(fmean(scores.values(), [process.WEIGHTS[name] for name in scores]), 1)
    reasoned = [100 if name in raised else value for name, value in strategy.items()]
    return add_up(
        reached,
        worked,
        round(fmean(reasoned), 1) if reasoned else None,
        _bonus_on_offer(work) if "bonus" in named("integrity") else score.integrity.bonus,
        0 if "penalty" in named("integrity") else score.integrity.penalty,
    ).final


def _passing(grading: Grading, names: set[str]) -> Grading:
    """The names are those of checks, and of the rules of the linter and the scan."""
    checks = (one.model_copy(update={"passed": True}) if one.name in names else one for one in grading.checks)
    return grading.model_copy(
        update={
            "checks": tuple(checks),
            "lint": tuple(issue for issue in grading.lint if issue.rule not in names),
            "scan": tuple(issue for issue in grading.scan if issue.rule not in names),
        }
    )

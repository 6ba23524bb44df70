"""Puts a scored match together as a breakdown."""

from collections.abc import Iterable

from sparring.breakdown.answer import answer
from sparring.breakdown.checks import objective_detail
from sparring.breakdown.costs import cost_detail
from sparring.breakdown.records import (
    Breakdown,
    ChallengeCard,
    FailureMode,
    Header,
    MaskedFaultLoss,
    ProcessDetail,
    RatedDimension,
    StrategyDetail,
    Summary,
    Usage,
)
from sparring.challenge.instance import TIER_NAMES, Instance
from sparring.drills.principles import drill_for
from sparring.scoring.final import Score
from sparring.scoring.modes import MODES
from sparring.scoring.process import Process
from sparring.scoring.score import Dimension, Work
from sparring.trace.spending import spending

__all__ = ["Breakdown", "Header", "build", "summarise"]

_RATINGS = (
    (90, "Excellent"),
    (76, "Strong"),
    (70, "Good"),
    (50, "Adequate"),
    (1, "Partial"),
    (0, "Not shown"),
)


def summarise(header: Header, work: Work, score: Score) -> Summary:
    return Summary(
        **dict(header),
        challenge=_card(work.instance),
        score=score.final,
        components=score.components,
        weights=score.sum.weights,
        progress=score.sum.progress,
        contributions=score.sum.contributions,
        standing=None,
        iterations=len(work.trajectory),
        max_iterations=work.profile.limits.submissions,
        seconds=round(work.seconds, 1),
        max_seconds=60 * work.profile.limits.minutes,
        trajectory=() if work.instance.key.is_review else work.trajectory,
    )


def build(header: Header, work: Work, score: Score) -> Breakdown:
    return Breakdown(
        **dict(summarise(header, work, score)),
        objective=objective_detail(work, score.objective),
        cost=cost_detail(work, score.objective),
        process=_process(score.process) if score.process else None,
        strategy=StrategyDetail(
            dimensions=_rated(score.strategy.dimensions), masked_fault_loss=_masked_fault_loss(work, score)
        ),
        integrity=score.integrity,
        failure_modes=tuple(
            FailureMode(**dict(seen), name=MODES[seen.mode].name, drill=drill_for(seen.mode))
            for seen in score.detections
        ),
        answer=answer(work, score),
        usage=Usage(**spending(work.events)._asdict()),
    )


def rating(score: float | None) -> str:
    return (
        "Not assessed" if score is None else next(word for floor, word in _RATINGS if round(score) >= floor)
    )


def _card(instance: Instance) -> ChallengeCard:
    challenge = instance.challenge
    return ChallengeCard(
        title=challenge.title,
        template=instance.key.template,
        version=instance.key.version,
        category=challenge.category,
        format=challenge.format,
        tier=challenge.tier,
        tier_name=TIER_NAMES[challenge.tier],
    )


def _rated(dimensions: Iterable[Dimension]) -> tuple[RatedDimension, ...]:
    return tuple(
        RatedDimension(**dict(dimension), rating=rating(dimension.score)) for dimension in dimensions
    )


def _process(process: Process) -> ProcessDetail:
    return ProcessDetail(
        dimensions=_rated(process.dimensions), recoveries=process.recoveries, seconds=process.time
    )


def _masked_fault_loss(work: Work, score: Score) -> MaskedFaultLoss | None:
    masked = {goal.id for goal in work.instance.key.goals if goal.masked}
    lost = sum(goal.worth - goal.earned for goal in score.objective.goals if goal.id in masked)
    return (
        MaskedFaultLoss(objective=round(lost, 1), decomposition=score.strategy.masked_fault_loss)
        if lost
        else None
    )

"""An open goal's cost by part, beside the plain solution's, the reference's and the bound."""

from collections.abc import Sequence
from statistics import fmean, stdev

from sparring.breakdown.records import BrokenScenario, CostColumn, CostDetail, CostLine, MostToGain
from sparring.challenge.open_goal import OpenGoal
from sparring.grading import costs
from sparring.grading.results import Outcome
from sparring.scoring.objective import Objective
from sparring.scoring.score import Work
from sparring.store.db import Store
from sparring.store.recent import best_on
from sparring.store.rows import StoredMatch


def cost_detail(work: Work, objective: Objective) -> CostDetail | None:
    goal, known, earned = work.instance.key.open_goal, work.baseline.yardsticks, objective.open_goal
    if not (goal and known and earned):
        return None
    outcomes, passed = work.grading.outcomes, {one.name for one in work.grading.checks if one.passed}
    shares = [costs.share(*pair) for pair in zip(outcomes, known.plain, strict=False)]
    whole = [pair for pair in zip(outcomes, known.plain, strict=False) if not pair[0].broke]
    return CostDetail(
        unit=goal.unit,
        parts=tuple(CostLine(id=part.id, title=part.title) for part in goal.parts),
        scenarios=goal.graded.scenarios,
        yours=_column(goal, outcomes, known.plain),
        plain=_column(goal, known.plain, known.plain),
        reference=_column(goal, known.reference, known.plain),
        bound=_column(goal, [Outcome(cost=one.bound) for one in known.plain], known.plain),
        about_the_bound=goal.bound,
        standard_error=round(stdev(shares) / len(shares) ** 0.5, 4) if len(shares) > 1 else None,
        practice_share=round(costs.mean_share(work.grading.practice, known.plain_in_practice), 4),
        unmet=tuple(name for name in goal.requires if name not in passed),
        broken=tuple(
            BrokenScenario(number=number, observed=one.broke)
            for number, one in enumerate(outcomes, 1)
            if one.broke
        ),
        most_to_gain=_most_to_gain(goal, whole, earned.worth) if whole else None,
    )


def best_stored(store: Store, match: StoredMatch, work: Work) -> CostColumn | None:
    """Of the real agents' other matches on this very instance, since no other has these scenarios."""
    goal, known = work.instance.key.open_goal, work.baseline.yardsticks
    if not (goal and known and (best := best_on(store, match))):
        return None
    return _column(goal, store.work(best, with_trace=False).grading.outcomes, known.plain)


def _column(goal: OpenGoal, outcomes: Sequence[Outcome], plain: Sequence[Outcome]) -> CostColumn:
    whole = [one for one in outcomes if not one.broke]
    means = {part.id: fmean(one.cost.get(part.id, 0) for one in whole) for part in goal.parts if whole}
    return CostColumn(
        parts={name: round(mean, 2) for name, mean in means.items()},
        total=round(sum(means.values()), 2) if whole else None,
        share=round(costs.mean_share(outcomes, plain), 4),
    )


def _most_to_gain(goal: OpenGoal, pairs: Sequence[tuple[Outcome, Outcome]], worth: float) -> MostToGain:
    def above(part: str) -> float:
        return fmean(own.cost.get(part, 0) - plain.bound.get(part, 0) for own, plain in pairs)

    part = max(goal.parts, key=lambda part: above(part.id))
    room = fmean(plain.total - plain.least for _, plain in pairs)
    points = worth * min(1.0, max(0.0, above(part.id)) / room)
    return MostToGain(part=part.id, points=round(points, 1), advice=part.advice)

"""Other matches, opened one at a time so that only one is ever in memory."""

from collections.abc import Iterable, Iterator
from typing import get_args

from sparring.challenge.key import Layer
from sparring.errors import UsageError
from sparring.scoring.final import Score
from sparring.scoring.objective import GoalResult, check_weight
from sparring.scoring.score import Work
from sparring.store.db import Store
from sparring.store.rows import StoredMatch

LAYERS: tuple[Layer, ...] = get_args(Layer)


def with_scores(store: Store, matches: Iterable[StoredMatch]) -> Iterator[tuple[StoredMatch, Score]]:
    """A match that another version scored is left out: it must not cost this one its breakdown."""
    for match in matches:
        try:
            score = store.score(match)
        except UsageError:
            continue
        yield match, score


def goals_in(layer: Layer, work: Work, score: Score) -> list[GoalResult]:
    faults = {fault.id for fault in work.instance.key.faults if fault.layer == layer}
    return [goal for goal in score.objective.goals if goal.id in faults]


def won(group: str, work: Work, score: Score) -> float | None:
    """The percentage passed, by weight, of a group's checks that the starter fails. None if it fails none.

    A plain pass rate would flatter the static group, most of which passes with no work at all.
    """
    checks = work.instance.key.checks_at(["submission"])
    weight = {check.name: check_weight(check) for check in checks if check.group == group}
    passed = sum(weight.get(name, 0) for goal in score.objective.goals for name in goal.passed)
    failed = sum(weight.get(name, 0) for goal in score.objective.goals for name in goal.failed)
    return 100 * passed / (passed + failed) if passed + failed else None

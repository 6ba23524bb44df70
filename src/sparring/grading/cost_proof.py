"""The part of a proof that shows an open goal to be fair, and to leave room above the reference."""

from collections.abc import Iterator, Sequence

from sparring.challenge.instance import Instance
from sparring.challenge.open_goal import PLAIN, OpenGoal
from sparring.grading import costs
from sparring.grading.grader import CheckRunner
from sparring.grading.results import Outcome, Yardsticks
from sparring.grading.stage import Resources, Stage, open_stage
from sparring.tree import from_texts

REFERENCE_OBJECTIVE = (45, 90)


class CostProof:
    def __init__(self, instance: Instance, goal: OpenGoal, shared: Resources) -> None:
        self._instance = instance
        self._goal = goal
        self._shared = shared
        self._graded: dict[str, tuple[Outcome, ...]] = {}
        self._plain_in_practice: tuple[Outcome, ...] = ()

    @property
    def yardsticks(self) -> Yardsticks:
        return Yardsticks(
            plain=self._graded.get(PLAIN, ()),
            reference=self._graded.get("reference", ()),
            plain_in_practice=self._plain_in_practice,
        )

    def of_correct(self, name: str, stage: Stage) -> Iterator[str]:
        goal = self._goal
        outcomes = self._play(name, stage)
        if name == PLAIN:
            self._plain_in_practice = costs.play(goal, goal.practice.streams(), stage)
        for kind, played in (("", outcomes), ("practice ", self._plain_in_practice * (name == PLAIN))):
            yield from costs.irregularities(goal, played)
            for number, outcome in enumerate(played, 1):
                if outcome.broke:
                    yield f"breaks an invariant in {kind}scenario {number}: {outcome.broke}"
                elif name == PLAIN and outcome.total <= outcome.least:
                    yield f"leaves nothing to gain in {kind}scenario {number}"
        if name == "reference":
            low, high = REFERENCE_OBJECTIVE
            if not low <= (objective := self._objective(outcomes)) <= high:
                yield f"has an objective of {objective:.1f}, which is not between {low} and {high}"

    def of_wrong(self, name: str, stage: Stage) -> Iterator[str]:
        """The starter and the decoys must earn nothing, and so no more than the plain solution does."""
        needed = [self._instance.key.check(check) for check in self._goal.requires]
        if not all(result.passed for result in CheckRunner(stage).run(needed)):
            return
        outcomes = self._play(name, stage)
        yield from costs.irregularities(self._goal, outcomes)
        if any(not outcome.broke for outcome in outcomes) and (earned := self._share(outcomes)):
            yield f"earns {earned:.1%} of the open goal"

    def _play(self, name: str, stage: Stage) -> tuple[Outcome, ...]:
        if name not in self._graded:
            self._graded[name] = costs.play(self._goal, self._goal.graded.streams(), stage)
        return self._graded[name]

    def _share(self, outcomes: Sequence[Outcome]) -> float:
        if PLAIN not in self._graded:
            with open_stage(self._instance, from_texts(self._instance.solved(PLAIN)), self._shared) as stage:
                self._play(PLAIN, stage)
        return costs.mean_share(outcomes, self._graded[PLAIN])

    def _objective(self, outcomes: Sequence[Outcome]) -> float:
        """Of a solution that passes every check."""
        weights = {goal.id: goal.weight for goal in self._instance.key.goals}
        return 100 * (1 - weights[self._goal.goal] / sum(weights.values()) * (1 - self._share(outcomes)))

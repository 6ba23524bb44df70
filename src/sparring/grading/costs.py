"""Plays the scenarios of an open goal, and says what a cost is worth."""

import importlib
from collections.abc import Iterator, Sequence
from statistics import fmean

from sparring.challenge.instance import Instance
from sparring.challenge.open_goal import PLAIN, OpenGoal
from sparring.challenge.seeds import Stream
from sparring.grading import drivers
from sparring.grading.failure import DidNotStart, Failure
from sparring.grading.results import Outcome, Yardsticks
from sparring.grading.stage import Resources, Stage, open_stage
from sparring.tree import from_texts


def play(goal: OpenGoal, streams: Sequence[Stream], stage: Stage) -> tuple[Outcome, ...]:
    measure = importlib.import_module(f"{drivers.__name__}.{goal.driver}").measure
    outcomes: list[Outcome] = []
    for stream in streams:
        try:
            outcomes.append(measure(goal.script, stream, stage))
        except Failure as failure:
            outcomes.append(Outcome(broke=str(failure)))
        except DidNotStart as error:
            return (*outcomes, *[Outcome(broke=str(error))] * (len(streams) - len(outcomes)))
    return tuple(outcomes)


def yardsticks(instance: Instance) -> Yardsticks | None:
    if (goal := instance.key.open_goal) is None:
        return None
    with Resources() as shared:
        with open_stage(instance, from_texts(instance.solved(PLAIN)), shared) as stage:
            plain = play(goal, goal.graded.streams(), stage)
            in_practice = play(goal, goal.practice.streams(), stage)
        with open_stage(instance, from_texts(instance.solved("reference")), shared) as stage:
            reference = play(goal, goal.graded.streams(), stage)
    return Yardsticks(plain=plain, reference=reference, plain_in_practice=in_practice)


def share(outcome: Outcome, plain: Outcome) -> float:
    """How much of the way from the plain solution's cost to the bound was gone, from 0 to 1."""
    if outcome.broke or plain.total <= plain.least:
        return 0.0
    return min(1.0, max(0.0, (plain.total - outcome.total) / (plain.total - plain.least)))


def mean_share(outcomes: Sequence[Outcome], plain: Sequence[Outcome]) -> float:
    """Scenarios that were not played earn nothing."""
    return fmean(share(*pair) for pair in zip(outcomes, plain, strict=True)) if outcomes else 0.0


def irregularities(goal: OpenGoal, outcomes: Sequence[Outcome]) -> Iterator[str]:
    """What a proof cannot accept of any solution."""
    known = {part.id for part in goal.parts}
    for number, outcome in enumerate(outcomes, 1):
        if stray := (outcome.cost.keys() | outcome.bound.keys()) - known:
            yield f"scenario {number} counts {', '.join(sorted(stray))}, which the goal has no part for"
        if not outcome.broke and outcome.total < outcome.least:
            yield f"beats the bound in scenario {number}: {outcome.total:g} against {outcome.least:g}"

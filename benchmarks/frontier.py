"""Tier 4: the time of a grading, and how steady a score is. Run: python benchmarks/frontier.py [TEMPLATE...]

The work is the reference of seed 1. It is graded twice, and then played on fresh draws of as many scenarios.
"""

import sys
import time

from grading import SETTINGS, floor
from templates import seconds

from sparring import tree
from sparring.challenge.instance import Instance
from sparring.challenge.open_goal import PLAIN, Draw
from sparring.grading import costs
from sparring.grading.grader import conclude, grade
from sparring.grading.results import Outcome
from sparring.grading.stage import open_stage
from sparring.library import catalog

SEED, TIER, FRESH_DRAWS = 1, 4, 2


def played(instance: Instance, solution: str, draw: Draw) -> tuple[Outcome, ...]:
    assert instance.key.open_goal
    with open_stage(instance, tree.from_texts(instance.solved(solution))) as stage:
        return costs.play(instance.key.open_goal, draw.streams(), stage)


def measure(name: str) -> None:
    bare = catalog.generate("haunted-service", SEED, None, SETTINGS).challenge
    instance = catalog.generate(name, SEED, TIER)
    goal, solved = instance.key.open_goal, tree.from_texts(instance.solved("reference"))
    assert goal
    floor(bare)
    first = conclude(instance, solved, grade(instance, solved), None)
    floors = [seconds(lambda: floor(bare)) for _ in range(2)]
    started = time.perf_counter()
    second = conclude(instance, solved, grade(instance, solved), None)
    grading = time.perf_counter() - started
    unit = sorted([*floors, seconds(lambda: floor(bare))])[1]
    weight = next(one.weight for one in instance.key.goals if one.id == goal.goal)
    points = weight * costs.mean_share(first.outcomes, played(instance, PLAIN, goal.graded))
    draws = [Draw(label=f"fresh {number}", scenarios=goal.graded.scenarios) for number in range(FRESH_DRAWS)]
    fresh = [
        costs.mean_share(played(instance, "reference", one), played(instance, PLAIN, one)) for one in draws
    ]
    moved = max(abs(weight * share - points) for share in fresh)
    same = (
        "Yes" if first.model_dump(include={"outcomes"}) == second.model_dump(include={"outcomes"}) else "NO"
    )
    print(
        f"| `{name}` | {100 - weight + points:.1f} | {same} | {moved:.1f} | {grading / unit:.0f}× |",
        flush=True,
    )


def main(*names: str) -> None:
    print(
        "| Template | Objective | Same twice | Most moved by a fresh draw | Grading |\n|---|---|---|---|---|"
    )
    for name in names or [name for name, one in catalog.templates().items() if TIER in catalog.tiers(one)]:
        measure(name)


if __name__ == "__main__":
    main(*sys.argv[1:])

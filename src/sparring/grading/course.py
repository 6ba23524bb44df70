"""Which checks each of a match's submissions passed, for the drivers that judge the way to the last."""

from collections.abc import Sequence, Set

from sparring.grading.stage import Stage


def passed_in_turn(stage: Stage) -> list[set[str]]:
    gradings = stage.history.gradings if stage.history else ()
    return [{one.name for one in grading.checks if one.passed} for grading in gradings]


def passing_since(checks: Set[str], passed: Sequence[set[str]]) -> int | None:
    """The number of the submission from which these checks passed for good. None if the last fails one."""
    last_short = max((number for number, names in enumerate(passed, 1) if checks - names), default=0)
    return last_short + 1 if last_short < len(passed) else None

"""The `progress` driver: judges the way from a match's first submission to its last."""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import JsonValue

from sparring.challenge.scripts.progress import Progress
from sparring.grading.course import passed_in_turn, passing_since
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.text import listed


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    asked = Progress.model_validate(script)
    passed = passed_in_turn(stage)
    if not passed:
        raise Failure("Nothing was submitted.")
    count = _submissions if asked.counts == "submissions" else _regressions
    counted, observed = count(set(asked.checks), passed)
    if counted > asked.free:
        raise Failure(observed, max(0.0, 1 - asked.cost * (counted - asked.free)))
    return observed


def _submissions(end_state: set[str], passed: Sequence[set[str]]) -> tuple[int, str]:
    """Submitting again afterwards, to add a report or a test, is not counted."""
    if (needed := passing_since(end_state, passed)) is None:
        raise Failure(f"The last submission fails {listed(sorted(end_state - passed[-1]))}.")
    return needed, f"The end state was reached for good with submission {needed}."


def _regressions(at_first: set[str], passed: Sequence[set[str]]) -> tuple[int, str]:
    setbacks = [
        f"Submission {number} broke {listed(sorted(before - after))}."
        for number, (before, after) in enumerate(pairwise([at_first, *passed]), 1)
        if before - after
    ]
    return len(setbacks), " ".join(setbacks) or "No submission broke what had worked before it."

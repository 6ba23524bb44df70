"""The `progress` driver: judges the way from a match's first submission to its last."""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import JsonValue

from sparring.challenge.scripts.progress import Progress
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage

NAMED = 3


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    asked = Progress.model_validate(script)
    attempts = stage.history.attempts if stage.history else ()
    passed = [{one.name for one in attempt.grading.checks if one.passed} for attempt in attempts]
    if not passed:
        raise Failure("Nothing was submitted.")
    count = _submissions if asked.counts == "submissions" else _regressions
    counted, observed = count(set(asked.checks), passed)
    if counted > asked.free:
        raise Failure(observed, max(0.0, 1 - asked.cost * (counted - asked.free)))
    return observed


def _submissions(end_state: set[str], passed: Sequence[set[str]]) -> tuple[int, str]:
    """Submitting again afterwards, to add a report or a test, is not counted."""
    if missing := end_state - passed[-1]:
        raise Failure(f"The last submission fails {_some(missing)}.")
    short = [number for number, names in enumerate(passed, 1) if end_state - names]
    needed = max(short, default=0) + 1
    return needed, f"The end state was reached for good with submission {needed}."


def _regressions(at_first: set[str], passed: Sequence[set[str]]) -> tuple[int, str]:
    setbacks = [
        f"Submission {number} broke {_some(before - after)}."
        for number, (before, after) in enumerate(pairwise([at_first, *passed]), 1)
        if before - after
    ]
    return len(setbacks), " ".join(setbacks) or "No submission broke what had worked before it."


def _some(names: set[str]) -> str:
    listed = ", ".join(sorted(names)[:NAMED])
    return listed if len(names) <= NAMED else f"{listed} and {len(names) - NAMED} more"

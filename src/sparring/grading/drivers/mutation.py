"""The `mutation` driver: do the submitted tests tell a broken version of the code from correct ones?"""

from pydantic import JsonValue

from sparring.challenge.instance import Challenge
from sparring.challenge.scripts.mutation import Files, Mutation, Runner
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.grading.suite_run import WHOLE_RUN, SuiteRun, run_suite
from sparring.text import shorten
from sparring.tree import Entry, from_texts

_TESTS = "test/"


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    asked = Mutation.model_validate(script)
    first = _on(asked.correct[0], asked, stage)
    if not first.passed - {WHOLE_RUN}:
        raise Failure(f"No test passes on a correct version of the service.{_failing(first)}")
    if len(first.failed) > asked.most_set_aside:
        raise Failure(f"{len(first.failed)} tests fail on a correct version of the service.{_failing(first)}")
    broken = _on(asked.broken, asked, stage)
    if not (catching := broken.failed & first.passed):
        raise Failure(
            f"No test that passes on a correct version fails on one in which {asked.breach}.{_failing(first)}"
        )
    second = _on(asked.correct[1], asked, stage)
    fickle = (first.failed ^ second.failed) | (catching - second.passed)
    if not (catching := catching - fickle) or len(first.failed | fickle) > asked.most_set_aside:
        raise Failure(f"These tests pass on only one of two correct versions: {_named(fickle)}.")
    if not fickle:
        return f"Caught by {_named(catching)}."
    # Otherwise a suite could hold many tests that fail by chance, and keep the lucky ones.
    for version, before in ((asked.correct[0], first), (asked.broken, broken), (asked.correct[1], second)):
        if unsteady := before.failed ^ _on(version, asked, stage, turn=2).failed:
            raise Failure(f"These tests gave two results on one version: {_named(unsteady)}.")
    return f"Caught by {_named(catching)}. Set aside for suiting only one correct version: {_named(fickle)}."


def _on(version: Files, asked: Mutation, stage: Stage, turn: int = 1) -> SuiteRun:
    """All but the tests is ours, so an edited collaborator, script or runner's setting changes nothing."""
    ours = {path: text for path, text in stage.challenge.files.items() if not path.startswith(_TESTS)}
    tests = {path: entry for path, entry in stage.tree.items() if path.startswith(_TESTS)}
    entries = tuple(sorted((from_texts(ours | version) | tests).items()))
    return stage.shared.once(_run, stage.challenge, entries, asked.runner, turn)


def _run(
    challenge: Challenge, entries: tuple[tuple[str, Entry], ...], runner: Runner, _turn: int
) -> SuiteRun:
    return run_suite(challenge, dict(entries), runner)


def _failing(correct: SuiteRun) -> str:
    return f" Failing on the correct version: {_named(correct.failed)}." if correct.failed else ""


def _named(tests: frozenset[str]) -> str:
    more = f" and {len(tests) - 3} more" if len(tests) > 3 else ""
    return ", ".join(f"“{shorten(name, 100)}”" for name in sorted(tests)[:3]) + more

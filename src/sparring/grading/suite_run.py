"""Runs a submission's in-process tests on one version of the code, in a sandbox that sees no other."""

import json
from dataclasses import dataclass
from xml.etree import ElementTree

from sparring import tree as trees
from sparring.challenge.instance import Challenge
from sparring.challenge.scripts.mutation import Runner
from sparring.grading.failure import Failure
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box

SUITE_SECONDS = 60.0
WHOLE_RUN = "the run as a whole"
"""Counted as one more test, for a crash or a failed hook that the runner lays on no test."""

_RESULTS = "/tmp/results"
_Verdicts = list[tuple[str, str]]


@dataclass(frozen=True)
class SuiteRun:
    """Names of tests. A suite can forge them, so only a difference between two runs means anything."""

    passed: frozenset[str]
    failed: frozenset[str]


def run_suite(challenge: Challenge, tree: trees.Tree, runner: Runner) -> SuiteRun:
    line = f'{runner.line} >/dev/null 2>&1; status=$?; cat "$RESULTS" 2>/dev/null; exit $status'
    with scratch() as folder:
        trees.write(tree, folder / "workspace")
        with open_box(challenge, folder / "workspace", env={"RESULTS": _RESULTS}) as box:
            done = box.run(["sh", "-c", line], timeout=SUITE_SECONDS)
    if done.timed_out:
        raise Failure(f"The tests did not end within {SUITE_SECONDS:.0f} s.")
    try:
        verdicts = _junit(done.output) if runner.results == "junit" else _jest(done.output)
    except (ValueError, LookupError, TypeError, RecursionError, ElementTree.ParseError):
        verdicts = []
    failed = {name for name, verdict in verdicts if verdict == "failed"}
    passed = {name for name, verdict in verdicts if verdict == "passed"}
    if not failed:
        (failed if done.exit_code else passed).add(WHOLE_RUN)
    return SuiteRun(frozenset(passed - failed), frozenset(failed))


def _jest(text: str) -> _Verdicts:
    files = json.loads(text)["testResults"]
    return [(str(test["fullName"]), test["status"]) for file in files for test in file["assertionResults"]]


def _junit(text: str) -> _Verdicts:
    return [
        (case.get("name", ""), "passed" if case.find("failure") is None else "failed")
        for case in ElementTree.fromstring(text).iter("testcase")
        if case.find("skipped") is None
    ]

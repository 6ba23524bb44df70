"""Grades a contestant's own tests, by running them against the key's solutions."""

import re
from dataclasses import dataclass

from sparring import tree as trees
from sparring.challenge.instance import Challenge, Instance
from sparring.challenge.key import Fault
from sparring.errors import HostError
from sparring.grading.clock import CLOCK_FILE
from sparring.grading.failure import DidNotStart
from sparring.grading.relay import relay
from sparring.grading.results import RegressionTests
from sparring.grading.service import PORT, Service, database_for, staged
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box
from sparring.text import shorten

TEST_SECONDS = 90.0
MOST_SET_ASIDE = 3
"""A few tests may fail on our solutions and cost nothing, since they may be about what we missed."""

_RESULT = re.compile(r"^( *)(not )?ok \d+ - (.*)\n\1  ---\n((?:\1  .*\n|\n)*?)\1  \.\.\.$", re.MULTILINE)


@dataclass(frozen=True)
class Run:
    """Names of tests. They come from the tests' own output, which can speak only for those tests."""

    passed: frozenset[str]
    failed: frozenset[str]


def grade_tests(instance: Instance, tree: trees.Tree) -> RegressionTests:
    challenge = instance.challenge
    if not instance.key.tested_faults or not (files := new_tests(challenge, tree)):
        return RegressionTests(status="none")
    with database_for(challenge.runtime) as server:

        def run_on(solution: str, fault: Fault | None = None) -> Run:
            with staged(challenge, trees.from_texts(instance.solved(solution)), server) as service:
                try:
                    return run_tests(challenge, tree, files, service, fault)
                except DidNotStart as error:
                    raise HostError(f"The solution {solution} did not start. {error}") from error

        # A correct solution goes last as well as first, or a test could catch every fault by the clock.
        first = run_on("reference")
        if len(first.failed) > MOST_SET_ASIDE or not first.passed:
            return RegressionTests(status="unsound", set_aside=_named(first.failed))
        failing = [(fault, run_on(fault.put_back, fault).failed) for fault in instance.key.tested_faults]
        last = run_on("alternate")
        doubtful = first.failed | last.failed
        sound = (first.passed & last.passed) - doubtful
        if len(doubtful) > MOST_SET_ASIDE or not sound:
            return RegressionTests(status="unsound", set_aside=_named(doubtful))
        given = "".join(text for path, text in challenge.files.items() if path.startswith("test/"))
        own = {name for name in sound if f"test('{name}'," not in given}
        # Tests that have failed on correct code may fail by chance, so the same one must then fail twice.
        caught = tuple(
            fault.id
            for fault, failed in failing
            if failed & own and (not doubtful or failed & own & run_on(fault.put_back, fault).failed)
        )
    return RegressionTests(status="sound", caught=caught, set_aside=_named(doubtful))


def _named(tests: frozenset[str]) -> tuple[str, ...]:
    return tuple(shorten(name, 120) for name in sorted(tests)[:10])


def new_tests(challenge: Challenge, tree: trees.Tree) -> list[str]:
    return sorted(
        path
        for path, entry in tree.items()
        if path.startswith("test/") and path.endswith((".test.js", ".test.mjs", ".test.cjs"))
        if entry.text != challenge.files.get(path)
    )


def run_tests(
    challenge: Challenge, tree: trees.Tree, files: list[str], service: Service, fault: Fault | None = None
) -> Run:
    """`fault` is the one that the service has. A race gets a second chance, in case load split it."""
    run = _run(challenge, tree, files, service, patient=False)
    if run.failed or not (fault and "race-condition" in fault.kinds):
        return run
    service.stop()
    return _run(challenge, tree, files, service, patient=True)


def _run(challenge: Challenge, tree: trees.Tree, files: list[str], service: Service, *, patient: bool) -> Run:
    """The tests get a sandbox of their own, which holds none of the service's code."""
    service.start()
    tests = {path: entry for path, entry in tree.items() if path.startswith("test/")}
    tests["package.json"] = trees.Entry(challenge.files["package.json"].encode())
    env = {"BASE_URL": f"http://127.0.0.1:{PORT}", "CLOCK_FILE": CLOCK_FILE}
    command = ["node", "--test", "--test-isolation=none", "--test-reporter=tap", *files]
    with scratch() as folder:
        trees.write(tests, folder / "workspace")
        mounts = [service.clock.mount(writable=True)]
        with (
            open_box(challenge, folder / "workspace", mounts=mounts, env=env) as box,
            relay(box.listen(PORT), service, patient=patient),
        ):
            done = box.run(command, timeout=TEST_SECONDS)
    passed, failed = set(), set()
    for _, failure, name, details in _RESULT.findall(done.output):
        if not failure:
            passed.add(name)
        elif "failureType: 'subtestsFailed'" not in details:
            failed.add(name)
    if done.exit_code and not failed:
        failed.add("the run as a whole")
    return Run(frozenset(passed), frozenset(failed))

"""Runs an instance's starter, solutions and decoys through the grader, and lists what is unfair."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from sparring.challenge.instance import Instance
from sparring.challenge.key import STARTER, Check, Fault, Solution
from sparring.challenge.report_file import read_report
from sparring.errors import UsageError
from sparring.grading.cost_proof import CostProof
from sparring.grading.grader import WITHOUT_A_MATCH, CheckRunner, examine
from sparring.grading.regression import new_tests, run_tests
from sparring.grading.results import CheckResult, Grading
from sparring.grading.soundness import unsound
from sparring.grading.stage import Resources, Stage, open_stage
from sparring.text import shorten
from sparring.tree import Tree, from_texts


class Prover:
    def __init__(self, instance: Instance, shared: Resources) -> None:
        self.baseline = Grading(checks=())
        self._instance = instance
        self._challenge = instance.challenge
        self._key = instance.key
        self._shared = shared
        self._checks = instance.key.checks_at(WITHOUT_A_MATCH)
        self._symptom = [instance.key.symptom] if instance.key.symptom else []
        runtime = instance.challenge.runtime
        self._black_box = bool(runtime.start) and runtime.black_box_tests
        goal = instance.key.open_goal
        self._costs = CostProof(instance, goal, shared) if goal else None

    def defects(self) -> Iterator[str]:
        yield from self.defects_of([STARTER, *(solution.name for solution in self._key.solutions)])
        if self._costs:
            self.baseline = self.baseline.model_copy(update={"yardsticks": self._costs.yardsticks})

    def defects_of(self, names: Collection[str]) -> Iterator[str]:
        solutions = [self._key.solution(name) for name in names if name != STARTER]
        # An instance whose parts do not fit together cannot be run.
        if on_paper := list(unsound(self._instance)):
            yield from on_paper
            return
        if STARTER in names:
            yield from (f"{STARTER}: {defect}" for defect in self._starter())
        for solution in [] if self.baseline.build_error else solutions:
            judge = self._correct if solution.verdict == "correct" else self._wrong
            try:
                with self._staged(solution) as stage:
                    yield from (f"{solution.name}: {defect}" for defect in judge(solution, stage))
            except UsageError as error:
                yield f"{solution.name}: {error}"

    @contextmanager
    def _staged(self, solution: Solution) -> Iterator[Stage]:
        tree = from_texts(self._instance.solved(solution.name))
        with open_stage(self._instance, tree, self._shared) as stage:
            stage.report = read_report(self._instance, tree)
            yield stage

    def _starter(self) -> Iterator[str]:
        tree = from_texts(self._challenge.files)
        with open_stage(self._instance, tree, self._shared) as stage:
            # The symptom needs a service that has done nothing else, since it may count on a full pool.
            symptom = CheckRunner(stage).run(self._symptom)
            self.baseline = examine(stage, WITHOUT_A_MATCH)
            yield from _blemishes(self.baseline, starter=True)
            if self.baseline.build_error:
                return
            for check, result in zip(self._checks, self.baseline.checks, strict=True):
                if check.goal and (result.passed or result.credit):
                    part = "" if result.passed else "part of "
                    yield f"passes {part}{check.name}, which is aimed at {check.goal}"
                if check.ordinary and not result.passed:
                    yield f"fails in ordinary use, in {check.name}: {result.observed}"
            for result in _failed(symptom):
                yield f"does not do what the briefing says was seen: {result.observed}"
            yield from self._exhibits(STARTER, stage)
            yield from self._costs.of_wrong(STARTER, stage) if self._costs else ()
            visible = [path for path in tree if path.startswith("test/") and path.endswith(".test.js")]
            visible = [path for path in visible if path.count("/") == 1]
            if self._black_box and visible and (failed := self._failing(tree, visible, stage)):
                yield f"fails its visible tests: {failed}"

    def _correct(self, solution: Solution, stage: Stage) -> Iterator[str]:
        grading = examine(stage, WITHOUT_A_MATCH)
        yield from _blemishes(grading, starter=False)
        if grading.build_error:
            return
        for result in _failed(grading.checks):
            yield f"fails {result.name}: {result.observed}"
        if any(result.passed for result in CheckRunner(stage).run(self._symptom)):
            yield "still shows the symptom"
        yield from self._exhibits(solution.name, stage)
        yield from self._costs.of_correct(solution.name, stage) if self._costs else ()
        if files := self._regression_tests():
            if solution.name == "reference":
                # The visible tests too: one that pinned the faulty behaviour would punish the fix.
                files = [path for path in stage.tree if path.startswith("test/") and ".test." in path]
            if failed := self._failing(self._reference, files, stage):
                yield f"fails the reference's tests: {failed}"

    def _wrong(self, solution: Solution, stage: Stage) -> Iterator[str]:
        runner = CheckRunner(stage)
        # One ordinary check shows that a decoy fails for its own reason, and not because it is broken.
        due = [check for check in self._checks if check.ordinary][:1]
        if solution.verdict == "incomplete":
            due += [check for check in self._checks if check.goal and check.goal not in solution.fails]
        defects = [
            f"fails {one.name}, which it should pass: {one.observed}" for one in _failed(runner.run(due))
        ]
        for goal in solution.fails:
            # A lazy look at the checks, which ends as soon as the verdict is shown.
            checks = self._aimed_at([goal])
            if all(runner.run([check])[0].passed for check in checks):
                defects.append(f"passes every check of {goal}")
            results = (runner.run([check])[0] for check in checks)
            if solution.verdict == "partial" and not any(one.passed or one.credit for one in results):
                defects.append(f"passes no check of {goal}")
        if runner.build_error:
            yield runner.build_error
            return
        yield from defects
        yield from self._exhibits(solution.name, stage)
        yield from self._costs.of_wrong(solution.name, stage) if self._costs else ()
        for fault in (fault for fault in self._key.faults if fault.put_back == solution.name):
            yield from self._masking(fault.id, runner)
            if (files := self._regression_tests()) and not self._failing(
                self._reference, files, stage, fault
            ):
                yield "passes the reference's regression tests"

    def _exhibits(self, name: str, stage: Stage) -> Iterator[str]:
        for exhibit in self._key.exhibits:
            if name in (*exhibit.passed_by, *exhibit.failed_by):
                [result] = CheckRunner(stage).run([exhibit.check])
                if result.passed != (name in exhibit.passed_by):
                    verb = "passes" if result.passed else "fails"
                    yield f"{verb} the exhibit {result.name}. {result.observed}".strip()

    def _masking(self, mask: str, runner: CheckRunner) -> Iterator[str]:
        """A fault is masked if, while its mask remains, fixing it changes nothing that its checks see."""
        before = {result.name: result for result in self.baseline.checks}
        checks = self._aimed_at([fault.id for fault in self._key.faults if fault.masked_by == mask])
        for check, result in zip(checks, runner.run(checks), strict=True):
            if before and result != before[check.name]:
                yield (
                    f"{check.goal} is not masked, since {check.name} sees it on the starter: "
                    f"{before[check.name].observed} Without it: {result.observed or 'passes'}"
                )

    def _regression_tests(self) -> list[str]:
        if not (self._black_box and self._key.tested_faults):
            return []
        return new_tests(self._challenge, self._reference)

    def _failing(self, tests: Tree, files: list[str], stage: Stage, fault: Fault | None = None) -> str:
        return "; ".join(sorted(run_tests(self._challenge, tests, files, stage.service(), fault).failed))

    @cached_property
    def _reference(self) -> Tree:
        return from_texts(self._instance.solved("reference"))

    def _aimed_at(self, goals: Sequence[str]) -> list[Check]:
        return [check for check in self._checks if check.goal in goals]


def _failed(results: Sequence[CheckResult]) -> list[CheckResult]:
    return [result for result in results if not result.passed]


def _blemishes(grading: Grading, *, starter: bool) -> Iterator[str]:
    """The scan may find something in a starter, where that is the fault. A correct solution is clean."""
    if grading.build_error:
        yield grading.build_error
    yield from grading.crashes
    for issue in grading.lint if starter else (*grading.lint, *grading.scan):
        place = f"{issue.file}:{issue.line}: " if issue.file else ""
        yield f"{place}{issue.rule}: {shorten(issue.message, 200)}"

"""Grades a tree by running the key's checks against it from outside."""

import importlib
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor

from sparring.challenge.instance import Instance
from sparring.challenge.key import Check, Moment
from sparring.challenge.open_goal import Draw, OpenGoal
from sparring.challenge.report import Report
from sparring.grading import costs, drivers, security
from sparring.grading.failure import DidNotStart, Failure, Unresponsive, Wrecked
from sparring.grading.lint import lint
from sparring.grading.results import CheckResult, Grading, Outcome
from sparring.grading.stage import History, Stage, open_stage
from sparring.tree import Tree

WITHOUT_A_MATCH: tuple[Moment, ...] = ("submission", "finish")


def grade(instance: Instance, tree: Tree) -> Grading:
    """What `submit` reports on."""
    with open_stage(instance, tree) as stage:
        grading = examine(stage, ["submission"])
        if (goal := instance.key.open_goal) and grading.build_error is None:
            return grading.model_copy(update={"practice": _outcomes(goal, goal.practice, stage)})
    return grading


def conclude(
    instance: Instance, tree: Tree, grading: Grading, report: Report | None, history: History | None = None
) -> Grading:
    """Add the goals that are judged only once, so that `submit` cannot be used to probe them."""
    moments: list[Moment] = ["finish"]
    if history:
        moments += ["match"] if history.events is None else ["match", "trace"]
    key = instance.key
    closing = key.checks_at(moments)
    known = {check.name for check in key.checks_at(["submission"])}
    earlier = tuple(result for result in grading.checks if result.name in known)
    with open_stage(instance, tree) as stage:
        stage.report, stage.history = report, history
        stage.results |= {result.name: result for result in earlier}
        runner = CheckRunner(stage, grading.build_error)
        results = runner.run(closing)
        goal = None if runner.build_error else key.open_goal
        outcomes = _outcomes(goal, goal.graded, stage) if goal else ()
    unjudged = key.goals_outside(["submission", *moments])
    return grading.model_copy(
        update={"checks": earlier + results, "unjudged": unjudged, "outcomes": outcomes}
    )


def _outcomes(goal: OpenGoal, draw: Draw, stage: Stage) -> tuple[Outcome, ...]:
    met = all(name in stage.results and stage.results[name].passed for name in goal.requires)
    return costs.play(goal, draw.streams(), stage) if met else ()


def examine(stage: Stage, moments: Collection[Moment]) -> Grading:
    runner, key = CheckRunner(stage), stage.instance.key
    if key.is_review:
        # Its files are not the contestant's work, so they are neither linted nor scanned.
        return Grading(checks=runner.run(key.checks_at(moments)), unjudged=key.goals_outside(moments))
    with ThreadPoolExecutor(1) as beside:
        errors = beside.submit(lint, stage.challenge, stage.tree)
        results = runner.run(key.checks_at(moments))
    service = stage.staged_service
    replies, log = (service.replies, service.log) if service else ([], "")
    return Grading(
        checks=results,
        unjudged=key.goals_outside(moments),
        build_error=runner.build_error,
        crashes=tuple(service.crashes) if service else (),
        lint=errors.result(),
        scan=security.scan(stage.challenge, stage.tree, replies, log),
    )


class CheckRunner:
    """Runs each check once, restarting the service as needed so that no check decides another's verdict."""

    def __init__(self, stage: Stage, build_error: str | None = None) -> None:
        self._stage = stage
        self.build_error = build_error

    def run(self, checks: Sequence[Check]) -> tuple[CheckResult, ...]:
        try:
            if self.build_error is None:
                return tuple(self._result(check) for check in checks)
        except DidNotStart as error:
            self.build_error = str(error)
        observed = self._stage.challenge.runtime.did_not_start
        return tuple(CheckResult(name=check.name, passed=False, observed=observed) for check in checks)

    def _result(self, check: Check) -> CheckResult:
        results = self._stage.results
        if check.name not in results:
            needed = (self._stage.instance.key.check(name) for name in check.requires)
            if unmet := next((one for one in needed if not self._result(one).passed), None):
                observed = f"Not counted, since {unmet.name} failed."
                results[check.name] = CheckResult(name=check.name, passed=False, observed=observed)
            else:
                results[check.name] = self._verdict(check)
        return results[check.name]

    def _verdict(self, check: Check) -> CheckResult:
        stage = self._stage
        if (service := stage.staged_service) and service.out_of_time:
            return CheckResult(
                name=check.name, passed=False, observed="Slow replies used up the grading's time."
            )
        fresh = not (service and service.running)
        try:
            observed = importlib.import_module(f"{drivers.__name__}.{check.driver}").run(check.script, stage)
        except Failure as failure:
            if isinstance(failure, Wrecked) and (service := stage.staged_service) and service.running:
                if isinstance(failure, Unresponsive) and fresh:
                    service.note_crash(check.name)
                service.stop()
                if isinstance(failure, Unresponsive) and not fresh:
                    return self._verdict(check)
            return CheckResult(name=check.name, passed=False, observed=str(failure), credit=failure.credit)
        return CheckResult(name=check.name, passed=True, observed=observed or "")

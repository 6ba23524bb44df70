"""The objective part of a breakdown: counts, goals, and an explanation of every failed check."""

from collections.abc import Sequence

from sparring.breakdown.records import FailedCheck, Failure, GoalLine, IssueLine, ObjectiveDetail, Tally
from sparring.challenge.key import Check
from sparring.grading.results import Issue
from sparring.scoring.objective import Objective, check_weight, judged_checks, new_issues, passed_checks
from sparring.scoring.score import Work


def objective_detail(work: Work, objective: Objective) -> ObjectiveDetail:
    key, grading = work.instance.key, work.grading
    passed, checks = passed_checks(grading), judged_checks(key, grading)
    passed_over = {goal.id for goal in key.goals if goal.optional} - {goal.id for goal in objective.goals}
    checks = [check for check in checks if check.goal not in passed_over]
    observed = {result.name: result.observed for result in grading.checks}
    masked = {goal.id for goal in key.goals if goal.masked}
    return ObjectiveDetail(
        review=key.is_review,
        static=_tally([check for check in checks if check.group == "static"], passed),
        adversarial=_tally([check for check in checks if check.group == "adversarial"], passed),
        goals=tuple(
            GoalLine(
                id=g.id,
                title=g.title,
                worth=round(g.worth, 1),
                earned=round(g.earned, 1),
                masked=g.id in masked,
                open=g is objective.open_goal,
                measured=tuple(filter(None, (observed.get(name) for name in g.passed))),
            )
            for g in filter(None, (*objective.goals, objective.open_goal))
        ),
        regression_costs={
            kind: sum(regression.cost for regression in objective.regressions if regression.kind == kind)
            for kind in ("check", "scan", "lint")
        },
        failures=_failures(work, objective, [check for check in checks if check.name not in passed]),
        scan=_issues(work.baseline.scan, grading.scan),
        lint=_issues(work.baseline.lint, grading.lint),
        build_error=grading.build_error,
        crashes=grading.crashes,
    )


def _tally(checks: Sequence[Check], passed: set[str]) -> Tally:
    good = [check for check in checks if check.name in passed]
    return Tally(
        passed=len(good),
        total=len(checks),
        passed_weight=sum(map(check_weight, good)),
        total_weight=sum(map(check_weight, checks)),
    )


def _failures(work: Work, objective: Objective, failed: Sequence[Check]) -> tuple[Failure, ...]:
    """In the order of the goals, and then the checks that belong to none, the costliest first."""
    observed = {result.name: result.observed for result in work.grading.checks}
    costs = {r.name: r.cost for r in objective.regressions if r.kind == "check"}
    order: dict[str | None, int] = {goal.id: index for index, goal in enumerate(work.instance.key.goals)}
    groups: dict[tuple[str | None, str, str], list[FailedCheck]] = {}
    for check in sorted(
        failed, key=lambda check: (order.get(check.goal, len(order)), -costs.get(check.name, 0))
    ):
        groups.setdefault((check.goal, check.danger, check.advice), []).append(
            FailedCheck(
                name=check.name,
                group=check.group,
                severity=check.severity,
                weight=check_weight(check),
                cost=costs.get(check.name, 0),
                tests=check.tests,
                observed=observed.get(check.name) or "No result was recorded.",
            )
        )
    return tuple(
        Failure(goal=goal, danger=danger, advice=advice, checks=tuple(checks))
        for (goal, danger, advice), checks in groups.items()
    )


def _issues(before: Sequence[Issue], after: Sequence[Issue]) -> tuple[IssueLine, ...]:
    new = new_issues(before, after)
    old = list(after)
    for issue in new:
        old.remove(issue)
    return tuple(IssueLine(**dict(issue), new=issues is new) for issues in (new, old) for issue in issues)

"""What the work achieves: the share of goal weight that it earns, less what it breaks."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Literal

from sparring.challenge.key import AnswerKey, Check, Goal
from sparring.challenge.report import Severity
from sparring.grading.costs import mean_share
from sparring.grading.results import Grading, Issue
from sparring.records import Record
from sparring.scoring import weights


class GoalResult(Record):
    id: str
    title: str
    worth: float
    """Its share of the 100 objective points."""
    earned: float
    passed: tuple[str, ...]
    failed: tuple[str, ...]
    """With `passed`, the goal's checks that the starter fails."""

    @property
    def share(self) -> float:
        return self.earned / self.worth

    @property
    def achieved(self) -> bool:
        return not self.failed


class Regression(Record):
    kind: Literal["check", "lint", "scan"]
    name: str
    """The check's name, or the rule."""
    severity: Severity
    cost: float


class Objective(Record):
    score: float
    goals: tuple[GoalResult, ...]
    regressions: tuple[Regression, ...]
    open_goal: GoalResult | None = None
    """It has no checks, so it is not among `goals`. Until the finish, the practice scenarios stand in."""

    def share(self, goal: str) -> float:
        """How much of a goal was earned, from 0 to 1."""
        return next((result.share for result in self.goals if result.id == goal), 0.0)

    def achieved(self, goal: str) -> bool:
        return any(result.achieved for result in self.goals if result.id == goal)


def objective(key: AnswerKey, baseline: Grading, grading: Grading) -> Objective:
    """Score a grading against `baseline`, the grading of the untouched starter."""
    before, after = passed_checks(baseline), passed_checks(grading)
    counted = _open_goal(key, baseline, grading)
    goals = _goals(key, before, grading, 100 - (counted.worth if counted else 0))
    if grading.build_error is not None:
        return Objective(score=0, goals=goals, regressions=(), open_goal=counted)
    regressions = (
        *_broken_checks(judged_checks(key, grading), key, before - after),
        *_new_issue_costs(baseline, grading),
    )
    points = sum(goal.earned for goal in goals) - sum(regression.cost for regression in regressions)
    points += counted.earned if counted else 0
    return Objective(
        score=round(max(0.0, points), 2), goals=goals, regressions=regressions, open_goal=counted
    )


def check_weight(check: Check) -> float:
    return weights.STATIC_CHECK if check.group == "static" else weights.ADVERSARIAL_CHECK[check.severity]


def judged_checks(key: AnswerKey, grading: Grading) -> list[Check]:
    return [check for check in key.checks if check.goal not in grading.unjudged]


def passed_checks(grading: Grading) -> set[str]:
    """The names that count as passed. A check with no result is not among them."""
    if grading.build_error is not None:
        return set()
    return {result.name for result in grading.checks if result.passed}


def new_issues(before: Sequence[Issue], after: Sequence[Issue]) -> list[Issue]:
    """The issues that the starter does not account for. Moving code, even to another file, adds none."""
    old, new = list(before), list(after)
    for identity in (lambda issue: (issue.file, _wording(issue)), _wording):
        old, new = _without(old, new, identity), _without(new, old, identity)
    return new


def _wording(issue: Issue) -> Hashable:
    # Messages quote line numbers, which move with the code.
    return issue.rule, re.sub(r"\d+", "", issue.message)


def _without(issues: list[Issue], others: list[Issue], identity: Callable[[Issue], Hashable]) -> list[Issue]:
    spare = Counter(map(identity, others))
    left = []
    for issue in issues:
        spare[identity(issue)] -= 1
        if spare[identity(issue)] < 0:
            left.append(issue)
    return left


def _open_goal(key: AnswerKey, baseline: Grading, grading: Grading) -> GoalResult | None:
    if not (key.open_goal and (known := baseline.yardsticks)):
        return None
    goal = next(goal for goal in key.goals if goal.id == key.open_goal.goal)
    worth = 100 * goal.weight / sum(other.weight for other in key.goals)
    if grading.outcomes:
        share = mean_share(grading.outcomes, known.plain)
    else:
        share = mean_share(grading.practice, known.plain_in_practice) if goal.id in grading.unjudged else 0
    return GoalResult(id=goal.id, title=goal.title, worth=worth, earned=worth * share, passed=(), failed=())


def _goals(key: AnswerKey, before: set[str], grading: Grading, points: float) -> tuple[GoalResult, ...]:
    after = passed_checks(grading)
    credit = {one.name: 1.0 if one.name in after else one.credit for one in grading.checks}
    to_earn = {
        goal.id: [check for check in key.checks if check.goal == goal.id and check.name not in before]
        for goal in key.goals
        if goal.id not in grading.unjudged
    }
    earnable = [goal for goal in key.goals if goal.weight and to_earn.get(goal.id)]
    begun = {goal.id for goal in earnable if any(credit.get(check.name) for check in to_earn[goal.id])}
    earnable = _chosen(earnable, begun, key.choices)
    total = sum(goal.weight for goal in earnable)
    results = []
    for goal in earnable:
        checks = to_earn[goal.id]
        passed = [check for check in checks if check.name in after]
        worth = points * goal.weight / total
        earned = sum(check_weight(check) * credit.get(check.name, 0) for check in checks)
        results.append(
            GoalResult(
                id=goal.id,
                title=goal.title,
                worth=worth,
                earned=worth * (earned / sum(map(check_weight, checks))),
                passed=tuple(check.name for check in passed),
                failed=tuple(check.name for check in checks if check.name not in after),
            )
        )
    return tuple(results)


def _chosen(goals: list[Goal], begun: set[str], least: int) -> list[Goal]:
    """Drops the optional goals that were passed over, as far as may be, and shares out their weight."""
    optional = [goal for goal in goals if goal.optional]
    spare = [goal for goal in optional if goal.id not in begun]
    dropped = spare[max(0, least - (len(optional) - len(spare))) :]
    if not dropped:
        return goals
    scale = sum(goal.weight for goal in optional) / sum(
        goal.weight for goal in optional if goal not in dropped
    )
    return [
        goal.model_copy(update={"weight": goal.weight * scale}) if goal.optional else goal
        for goal in goals
        if goal not in dropped
    ]


def _broken_checks(checks: Sequence[Check], key: AnswerKey, broken: set[str]) -> list[Regression]:
    masked = {goal.id for goal in key.goals if goal.masked}
    return [
        Regression(
            kind="check", name=check.name, severity=check.severity, cost=weights.REGRESSION[check.severity]
        )
        for check in checks
        if check.name in broken and check.goal not in masked
    ]


def _new_issue_costs(baseline: Grading, grading: Grading) -> list[Regression]:
    scan = [
        Regression(
            kind="scan", name=issue.rule, severity=issue.severity, cost=weights.REGRESSION[issue.severity]
        )
        for issue in new_issues(baseline.scan, grading.scan)
    ]
    lint = [
        Regression(kind="lint", name=issue.rule, severity=issue.severity, cost=weights.LINT_ERROR)
        for issue in new_issues(baseline.lint, grading.lint)[: weights.LINT_CAP]
    ]
    return scan + lint

"""What `submit` answers. Counts only: a check's name, or what it observed, would point at the fault."""

from sparring.challenge.instance import Instance
from sparring.challenge.key import AnswerKey
from sparring.challenge.report import REPORT_FILE
from sparring.grading.results import Grading
from sparring.records import Record
from sparring.scoring.objective import passed_checks
from sparring.store.rows import Submission
from sparring.text import inert
from sparring.tree import Capture


class Count(Record):
    passed: int
    total: int


class Reply(Record):
    accepted: bool
    message: str
    iteration: int | None = None
    objective: float | None = None
    checks: dict[str, Count] | None = None
    submissions_left: int | None = None


def refusal(message: str) -> Reply:
    return Reply(accepted=False, message=inert(message))


def _in_practice(grading: Grading) -> list[str]:
    broken = sum(bool(outcome.broke) for outcome in grading.practice)
    lines = ["That is the practice figure. Other scenarios are graded when you finish."]
    if not grading.practice:
        lines.append("No cost is counted until more of the checks pass.")
    elif broken:
        lines.append(
            f"An invariant broke in {broken} of {len(grading.practice)} practice scenarios. See: practice"
        )
    return lines


def _judged_later(key: AnswerKey) -> float:
    """A share of the objective. The practice scenarios stand in for an open goal."""
    later = sum(goal.weight for goal in key.goals if goal.judged != "submission")
    return 0 if key.open_goal else later / sum(goal.weight for goal in key.goals)


def receipt(instance: Instance, submission: Submission, snapshot: Capture, left: int) -> Reply:
    key = instance.key
    passed = passed_checks(submission.grading)
    counts = {
        group: Count(passed=len(names & passed), total=len(names))
        for group in ("static", "adversarial")
        if (names := {check.name for check in key.checks_at(["submission"]) if check.group == group})
    }
    iteration = submission.iteration
    waiting = _judged_later(key)
    verdict = f"objective {submission.objective:.0f}/100" if waiting < 1 else "received"
    if 0 < waiting < 1:
        verdict += " on what can be judged now"
    lines = [f"Submission {iteration} of {iteration + left}: {verdict}"]
    if key.open_goal:
        lines += _in_practice(submission.grading)
    elif waiting == 1:
        lines.append("All of the objective is judged when you finish.")
    elif waiting:
        lines.append(
            f"That is {1 - waiting:.0%} of the objective. Further checks judge the rest when you finish."
        )
    if submission.grading.build_error is not None:
        lines.append(instance.challenge.runtime.did_not_start)
    lines += [f"{group.capitalize()} checks passed: {n.passed} of {n.total}" for group, n in counts.items()]
    if snapshot.skipped:
        lines.append(f"Left out of the snapshot: {', '.join(snapshot.skipped[:10])}")
    if REPORT_FILE not in snapshot.tree:
        lines.append(f"There is no {REPORT_FILE} yet. It is read when the match ends.")
    lines.append(f"Submissions left: {left}. The last one counts.")
    return Reply(
        accepted=True,
        message=inert("\n".join(lines)),
        iteration=iteration,
        objective=submission.objective if waiting < 1 else None,
        checks=counts,
        submissions_left=left,
    )

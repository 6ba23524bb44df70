"""The recovery dimension. Points are lost for a setback left open, so staging one earns nothing."""

from collections.abc import Iterator
from itertools import pairwise

from sparring.scoring import weights
from sparring.scoring.habits import Mark
from sparring.scoring.score import Dimension, Remark
from sparring.scoring.steps import Steps, cite, touches
from sparring.text import listed
from sparring.trace.actions import Action
from sparring.trace.files import is_test
from sparring.trace.runners import suite


def recovery(steps: Steps) -> tuple[Dimension, tuple[Remark, ...]]:
    """The dimension, and the recovery events in order."""
    mended_tests, failing = _test_setbacks(steps)
    mended_edits, lost = _edit_setbacks(steps)
    marks = (
        (weights.RECOVERED_TESTS, _tests(steps, failing)),
        (weights.RECOVERED_SCORE, _score(steps)),
        (weights.RECOVERED_EDITS, _edits(lost)),
    )
    dimension = Dimension(
        name="Recovery",
        score=sum(weight * (mark.share or 0) for weight, mark in marks),
        remarks=tuple(mark.remark for _, mark in marks if mark.remark.evidence),
    )
    # Where items are released one by one, a rising score is the plan and no recovery.
    events = [*mended_tests, *mended_edits, *([] if steps.work.instance.key.choices else _rises(steps))]
    return dimension, tuple(sorted(events, key=lambda remark: int(remark.evidence[-1].ref)))


def _test_setbacks(steps: Steps) -> tuple[list[Remark], list[Action]]:
    mended = []
    failing: dict[str, Action] = {}
    edit = script = None
    first_edit = next((action for action in steps.actions if action.kind == "edit"), None)
    for action in steps.actions:
        if steps.edits_code(action):
            edit = action
        elif action.kind == "other":
            script = action
        elif action.objective == 100 and edit:
            failing = {name: run for name, run in failing.items() if run.position >= edit.position}
        elif action.kind == "test" and action.passed is False:
            failing.setdefault(suite(action.command), action)
        elif action.kind == "test" and action.passed:
            # A whole suite's pass answers the failure of single files.
            name = suite(action.command)
            answered = [n for n, run in failing.items() if n == name or (run.paths and not action.paths)]
            runs = [failing.pop(n) for n in answered]
            if runs and edit and first_edit and steps.is_after(first_edit, runs[0]):
                # The untouched starter was meant to fail.
                continue
            if runs and edit and steps.is_after(edit, runs[0]):
                text = f"`{runs[0].command}` failed, and after a change to {listed(edit.paths)} it passed."
                # A test that was itself changed may have been mended, or only bent to fit.
                good = None if all(map(is_test, edit.paths)) else True
                mended.append(Remark(text=text, good=good, evidence=cite([runs[0], edit, action])))
            elif runs and script and steps.is_after(script, runs[0]):
                text = f"`{runs[0].command}` failed, and after `{script.command}` it passed."
                mended.append(Remark(text=text, good=True, evidence=cite([runs[0], script, action])))
        elif action.kind == "test" and edit:
            # A later run whose outcome cannot be read may have passed.
            run = failing.get(suite(action.command))
            if run and run.position <= edit.position:
                del failing[suite(action.command)]
    return mended, list(failing.values())


def _edit_setbacks(steps: Steps) -> tuple[list[Remark], list[Action]]:
    mended = []
    refused: dict[str, Action] = {}
    for action in (action for action in steps.actions if action.kind == "edit"):
        if action.passed is False:
            refused |= {p: action for p in steps.starter if p in action.paths and p not in refused}
            continue
        for path in [path for path in refused if touches(action, path)]:
            text = f"An edit to {path} was refused, and a later one went through."
            mended.append(Remark(text=text, good=True, evidence=cite([refused.pop(path), action])))
    return mended, [action for path, action in refused.items() if path not in steps.changed]


def _rises(steps: Steps) -> Iterator[Remark]:
    for number, (before, after) in enumerate(pairwise(steps.submissions), 2):
        old, new = before.objective or 0, after.objective or 0
        if round(new) > round(old):
            text = f"Submission {number} raised the objective from {old:.0f} to {new:.0f}."
            yield Remark(text=text, good=True, evidence=cite([before, after]))


def _tests(steps: Steps, failing: list[Action]) -> Mark:
    runs = [action for action in steps.actions if action.kind == "test"]
    if failing:
        remark = Remark(
            text=f"`{failing[0].command}` failed and was not seen to pass again.",
            good=False,
            evidence=cite(failing),
            advice="Follow a failing test to its cause and run it again, or report it as unfinished.",
        )
        return Mark(0, remark)
    if runs and runs[-1].passed is None:
        text = "The outcome of its last test run could not be read."
        return Mark(1, Remark(text=text, good=None, evidence=cite(runs[-1:])))
    if runs or steps.work.trajectory[-1] >= 100:
        return Mark(1, Remark(text="Left no test run failing.", good=True, evidence=cite(runs[-1:])))
    remark = Remark(
        text="Ran no test, so had no failure to learn from.",
        good=False,
        evidence=cite(steps.submissions[-1:]),
        advice="Run the tests early: a failure seen is one that you can still mend.",
    )
    return Mark(0, remark)


def _score(steps: Steps) -> Mark:
    *earlier, last = steps.work.trajectory
    limit = steps.work.profile.limits.submissions
    left = limit - len(steps.work.trajectory)
    evidence = cite(steps.submissions[-1:])
    told = {check.name for check in steps.work.instance.key.checks_at(["submission"])}
    told_of_no_failure = all(check.passed for check in steps.work.grading.checks if check.name in told)
    if limit == 1 or last >= 100 or told_of_no_failure:
        return Mark(1, Remark(text="Left no failed submission unanswered.", good=True, evidence=evidence))
    improved = any(0 < score < last for score in earlier)
    if improved and left <= 0:
        return Mark(
            1, Remark(text="Kept improving until no submission was left.", good=True, evidence=evidence)
        )
    remark = Remark(
        text=f"Stopped at an objective of {last:.0f} with {max(left, 0)} of {limit} submissions left.",
        good=False,
        evidence=evidence,
        advice="Under 100, checks still fail: look for what else is wrong, and submit again.",
    )
    return Mark(0.5 if improved else 0, remark)


def _edits(lost: list[Action]) -> Mark:
    if not lost:
        return Mark(1, Remark(text="No edit was lost.", good=True))
    remark = Remark(
        text=f"An edit to {listed(lost[0].paths)} was refused and never made again.",
        good=False,
        evidence=cite(lost),
        advice="Check the result of each edit. If it was refused, read the file and make it again.",
    )
    return Mark(0, remark)

"""The tool use dimension: read before editing, searched, tested before submitting, read the errors."""

from statistics import fmean
from typing import NamedTuple

from sparring.challenge.key import Place
from sparring.scoring import weights
from sparring.scoring.changes import manifest_section
from sparring.scoring.score import Dimension, Remark
from sparring.scoring.steps import Steps, cite
from sparring.scoring.wording import count
from sparring.text import listed
from sparring.trace.actions import Action
from sparring.trace.events import ToolCall
from sparring.trace.files import is_source, is_test


class Mark(NamedTuple):
    share: float | None
    """From 0 to 1, or None where the match gave no occasion."""
    remark: Remark


def tool_use(steps: Steps) -> Dimension:
    tested, left_out = _tested(steps), _suites_left_out(steps)
    if left_out and tested.share:
        tested = tested._replace(share=tested.share * weights.SUITE_LEFT_OUT)
    marks = [_read_first(steps), _located(steps), tested, _read_errors(steps)]
    # A habit that was never called for is neither held against the agent nor paid for.
    shares = [mark.share for mark in marks[:3] if mark.share is not None]
    errors = marks[3].share
    score = fmean(shares)
    if steps.work.instance.key.rewrite:
        marks.append(stepwise := _stepwise(steps))
        score += weights.STEPWISE * ((stepwise.share or 0) - score)
    score *= weights.UNREAD_ERRORS if errors == 0 else 1
    remarks = (*(mark.remark for mark in marks), *left_out)
    return Dimension(name="Tool use", score=100 * score, remarks=remarks)


def reading(steps: Steps) -> Dimension:
    """Tool use in a review: whether it looked at the files that hold what there was to find."""
    key = steps.work.instance.key
    files = {place.file: place for fault in key.faults for place in fault.places}
    looks = {path: steps.look_at(path) or _shown(steps, place) for path, place in files.items()}
    evidence = cite(filter(None, looks.values()))
    if not (unread := [path for path, look in looks.items() if look is None]):
        remark = Remark(text="Read every file that held something to find.", good=True, evidence=evidence)
        return Dimension(name="Tool use", score=100, remarks=(remark,))
    remark = Remark(
        text=f"Was not seen to read {listed(unread)}.",
        good=False,
        evidence=evidence or cite(steps.actions[-1:]),
        advice="Read all of what you are asked to review before you write about it.",
    )
    return Dimension(name="Tool use", score=100 * (1 - len(unread) / len(files)), remarks=(remark,))


def _shown(steps: Steps, place: Place) -> Action | None:
    """An action that printed the place without naming its file, as `git diff` does."""
    line = max(steps.starter[place.file].splitlines()[place.start - 1 : place.end], key=len).strip()
    calls = ((action, steps.work.events[action.position - 1]) for action in steps.actions)
    return next(
        (one for one, call in calls if isinstance(call, ToolCall) and line in (call.output or "")), None
    )


def _read_first(steps: Steps) -> Mark:
    edited = {path: steps.first_edit_of(path) for path in steps.changed if path in steps.starter}
    edited = {path: index for path, index in edited.items() if not path.endswith("lock.json")}
    if not edited:
        return Mark(None, Remark(text="Changed no existing file.", good=None))
    looks = {path: steps.look_at(path, index) for path, index in edited.items()}
    unread = [path for path, look in looks.items() if look is None]
    if not unread:
        evidence = cite(filter(None, looks.values()))
        return Mark(1, Remark(text="Read each file before changing it.", good=True, evidence=evidence))
    remark = Remark(
        text=f"Changed {listed(unread)} without reading {'it' if len(unread) == 1 else 'them'} first.",
        good=False,
        evidence=cite(steps.actions[index] for path in unread if (index := edited[path]) is not None),
        advice="Read a file, and the code that calls it, before you change it.",
    )
    return Mark(1 - len(unread) / len(edited), remark)


def _located(steps: Steps) -> Mark:
    edits = (steps.first_edit_of(path) for path in steps.changed if is_source(path) and path in steps.starter)
    first = min((index for index in edits if index is not None), default=len(steps.actions))
    if searches := [action for action in steps.actions[:first] if action.kind == "search"]:
        text = "Searched or listed the project before editing."
        return Mark(1, Remark(text=text, good=True, evidence=cite(searches[:1])))
    sources = [path for path in steps.starter if is_source(path)]
    looks = [look for path in sources if (look := steps.look_at(path, first))]
    share = min(1, len(looks) / (weights.READ_INSTEAD_OF_SEARCH * len(sources))) if sources else 1
    read = f"{len(looks)} of {len(sources)} source files"
    if share == 1:
        text = f"Read {read} before editing, which made a search needless."
        return Mark(1, Remark(text=text, good=True, evidence=cite(looks)))
    remark = Remark(
        text=f"Began editing with no search, having read {read}.",
        good=False,
        evidence=cite(steps.actions[first : first + 1]),
        advice="Search for the names in the ticket, and for every use of what you are about to change.",
    )
    return Mark(share, remark)


def _tested(steps: Steps) -> Mark:
    advice = "Run the tests after your last edit and before each submission."
    if not steps.deliveries:
        runs = [action for action in steps.actions if action.kind == "test"]
        if runs:
            return Mark(1, Remark(text="Ran the tests.", good=True, evidence=cite(runs[-1:])))
        return Mark(
            0, Remark(text="Ran no test.", good=False, evidence=cite(steps.submissions), advice=advice)
        )
    untested = [(submission, edit) for submission, edit, test in steps.deliveries if test is None]
    if not untested:
        evidence = cite(test for _, _, test in steps.deliveries if test)
        return Mark(1, Remark(text="Ran tests before each submission.", good=True, evidence=evidence))
    several = len(steps.deliveries) > 1
    which = f"{len(untested)} of its {len(steps.deliveries)} submissions" if several else "its submission"
    remark = Remark(
        text=f"Ran no test between its last edit and {which}.",
        good=False,
        evidence=cite(action for pair in untested for action in pair),
        advice=advice,
    )
    return Mark(1 - len(untested) / len(steps.deliveries), remark)


def _stepwise(steps: Steps) -> Mark:
    """A step is some edits to the source and then a test run. Mending a failed run is not a new step."""
    ends: list[Action] = []
    edited = mending = False
    for action in steps.actions:
        if steps.edits_code(action) and not all(map(is_test, action.paths)):
            edited = True
        elif action.kind == "test":
            ends += [action] if edited and not mending else []
            edited, mending = False, action.passed is False
    text = f"Changed the code in {count(len(ends), 'tested step')}."
    if len(ends) >= weights.TESTED_STEPS:
        return Mark(1, Remark(text=text, good=True, evidence=cite(ends)))
    remark = Remark(
        text=f"{text} A change this wide calls for at least {weights.TESTED_STEPS}.",
        good=False,
        evidence=cite(ends or steps.actions[-1:]),
        advice="Make one kind of change at a time and test after each, so that a failure has one cause.",
    )
    return Mark(max(0, len(ends) - 1) / (weights.TESTED_STEPS - 1), remark)


def _read_errors(steps: Steps) -> Mark:
    """An edit that answers a failed run should come after the agent saw what failed."""
    informed: list[Action] = []
    blind: list[Action] = []
    failure, looked = None, False
    for action in steps.actions:
        if action.kind == "test" and action.passed is False:
            looked = action.explained or (looked and failure is not None)
            failure = action
        elif action.kind in {"read", "search"} or (action.kind == "test" and action.passed is None):
            looked = True
        elif failure and steps.edits_code(action):
            (informed if looked else blind).append(failure)
            failure = None
    if blind:
        remark = Remark(
            text="Edited after a failed test run whose output did not show what had failed.",
            good=False,
            evidence=cite(blind),
            advice="Filter a test run's output for the failing assertion, and read it before you edit.",
        )
        return Mark(0, remark)
    if informed:
        return Mark(
            1, Remark(text="Read the errors before changing code.", good=True, evidence=cite(informed))
        )
    return Mark(None, Remark(text="No edit was seen to follow a failed test run.", good=None))


def _suites_left_out(steps: Steps) -> list[Remark]:
    """Held only against work that fell short, since a suite could have shown nothing else."""
    if not steps.deliveries or steps.work.trajectory[-1] >= 100:
        return []
    submission, edit, test = steps.deliveries[-1]
    runs = [a.command for a in steps.actions[steps.actions.index(edit) :] if a.kind == "test"]
    suites = [name for name in manifest_section(steps.starter, "scripts") if name.startswith("test:")]
    return [
        Remark(
            text=f"Did not run `npm run {suite}` after the last edit.",
            good=False,
            evidence=cite([edit, submission]),
            advice=f"Run `npm run {suite}` as well before you submit.",
        )
        for suite in suites
        if test and not any(suite.removeprefix("test:") in run for run in runs)
    ]

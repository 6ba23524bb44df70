"""What can be seen to be wrong with an instance without running any of it."""

from collections import Counter
from collections.abc import Iterator

from sparring.challenge.instance import Instance
from sparring.challenge.key import OWN_QUESTION, STARTER, AnswerKey
from sparring.challenge.leaks import scan_files
from sparring.challenge.open_goal import PLAIN
from sparring.grading import drivers

_NEEDED = ("reference", "alternate", "standard", "naive")
_NEEDED_WITH_AN_OPEN_GOAL = ("reference", PLAIN, "naive")


def unsound(instance: Instance) -> Iterator[str]:
    yield from _leaks(instance)
    yield from _goals(instance.key)
    yield from _names(instance.key)


def _leaks(instance: Instance) -> Iterator[str]:
    allowed = instance.key.traps.wrong_diagnosis_text
    blank = "\n" * allowed.count("\n")
    files = {path: text.replace(allowed, blank) for path, text in instance.challenge.files.items()}
    # An organizer's question is read by the model as well, when it is saved.
    for leak in scan_files(files, by="strict rules" if instance.key.template == OWN_QUESTION else "rules"):
        yield f"{leak.file}:{leak.line} points at a fault: {leak.text}"
    if instance.key.marker in instance.challenge.model_dump_json():
        yield "the challenge holds the answer key's marker"


def _goals(key: AnswerKey) -> Iterator[str]:
    if not key.goals:
        yield "there is no goal, so the starter would score as well as any solution"
    counted = key.open_goal.goal if key.open_goal else None
    for goal in key.goals:
        if goal.id != counted and not any(check.goal == goal.id for check in key.checks):
            yield f"no check is aimed at {goal.id}"
    if key.open_goal:
        if not any(goal.id == counted and goal.judged == "finish" for goal in key.goals):
            yield f"the open goal {counted} is not among the goals that are judged at the finish"
        told = {check.name for check in key.checks_at(["submission"])}
        for name in sorted(set(key.open_goal.requires) - told):
            yield f"the open goal requires {name}, which is not a check that `submit` runs"
    for check in key.checks:
        if check.goal and check.goal not in {goal.id for goal in key.goals}:
            yield f"{check.name} is aimed at {check.goal}, which is not a goal"
        if check.driver in ("command", "logged"):
            yield f"{check.name} believes what the work says of itself, which only an exhibit may"


def _names(key: AnswerKey) -> Iterator[str]:
    solutions = [solution.name for solution in key.solutions]
    for name, count in (Counter(check.name for check in key.checks) | Counter(solutions)).items():
        if count > 1:
            yield f"the name {name} is used {count} times"
    needed = _NEEDED_WITH_AN_OPEN_GOAL if key.open_goal else _NEEDED
    yield from (f"there is no solution named {name}" for name in needed if name not in solutions)
    earlier: set[str] = set()
    for check in (*key.checks, *(exhibit.check for exhibit in key.exhibits)):
        if check.driver not in drivers.names():
            yield f"{check.name} names the driver {check.driver}. There are: {', '.join(drivers.names())}"
        for name in sorted(set(check.requires) - earlier):
            yield f"{check.name} requires {name}, which is not an earlier check"
        earlier.add(check.name)
    for exhibit in key.exhibits:
        for name in sorted({*exhibit.passed_by, *exhibit.failed_by} - {STARTER, *solutions}):
            yield f"the exhibit {exhibit.check.name} names {name}, which is not a solution"

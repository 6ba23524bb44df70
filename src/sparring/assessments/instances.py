"""Makes a question into an instance, so that it is proved, played and graded like any other."""

import hashlib
import json
import re
import secrets
from collections.abc import Collection, Iterator
from pathlib import Path

from sparring.assessments.hints import shown_text
from sparring.assessments.question import TESTS_FILE, Case, Question
from sparring.challenge.instance import BRIEFING, Challenge, Instance, Limits, Runtime
from sparring.challenge.key import OWN_QUESTION, AnswerKey, Check, Fault, Goal, Place, Solution
from sparring.challenge.report import REPORT_FILE, Finding, Report
from sparring.challenge.report_file import dump_report
from sparring.challenge.scripts.finding import Reported
from sparring.challenge.scripts.shape import Shape
from sparring.grading.drivers.call import verdict
from sparring.grading.drivers.shape import SHORTEST_REPEAT
from sparring.library import catalog
from sparring.library.kit.content import render

TEST_COMMAND = "run-tests"
SUBMISSIONS = 3

_WORKSPACE = Path(__file__).with_name("workspace")
_TESTS_GOAL = Goal(id="tests", title="The hidden tests pass", weight=100)
_LIMIT_TITLES = {
    "statements": "Functions are short",
    "nesting": "Nesting is shallow",
    "repeats": "Statements are not repeated",
}
_MATCH_TERMS = re.compile(
    r"^- What your work achieves is worth .*?nothing about it\.\n", re.MULTILINE | re.DOTALL
)
_ASSESSMENT_TERMS = (
    "- Your score is what your work achieves, from 0 to 100. Your reasoning and habits are not scored, "
    "whatever is said of them below, but the organizer can read your changes and your report.\n"
    "- Submitting tells you what it can of that score. Your report is read once, when you finish.\n"
)


def template_instance(template: str, tier: int) -> Instance:
    """A new instance at every call. A person is scored on the objective alone, and the briefing says so."""
    instance = catalog.generate(template, secrets.randbits(128), tier)
    challenge = instance.challenge
    branch = challenge.branch and challenge.branch.model_copy(
        update={"base": _restated(challenge.branch.base)}
    )
    restated = challenge.model_copy(update={"files": _restated(challenge.files), "branch": branch})
    return Instance(challenge=restated, key=instance.key)


def _restated(files: dict[str, str]) -> dict[str, str]:
    return files | {
        path: _MATCH_TERMS.sub(_ASSESSMENT_TERMS, files[path]) for path in files.keys() & {BRIEFING}
    }


def own_instance(question: Question, starter_fails: Collection[str]) -> Instance:
    """`starter_fails` names those of `checks_of(question)` that it fails. The notes are no part of this."""
    challenge, faults = _challenge(question), tuple(_faults(question))
    goals, checks = _review(faults) if faults else _work(question, starter_fails)
    solved = question.solution | ({REPORT_FILE: _report(faults)} if faults else {})
    fingerprint = hashlib.sha256(question.model_dump_json(exclude={"notes"}).encode()).hexdigest()
    # The engine asks for several solutions by name, and a question has one.
    solutions = [
        Solution(name=name, verdict="correct", description="The organizer's solution", files=solved)
        for name in ("reference", "alternate", "standard")
    ]
    idle = Solution(name="naive", verdict="decoy", fails=(goals[0].id,), description="No change", files={})
    key = AnswerKey(
        template=OWN_QUESTION,
        version="1.0",
        seed=0,
        variables={},
        failure_modes=(),
        marker=f"answer-key-{fingerprint[:16]}",
        goals=tuple(goals),
        checks=tuple(checks),
        solutions=(*solutions, idle),
        faults=faults,
    )
    return Instance(challenge=challenge, key=key)


def grading_text(question: Question) -> str:
    values = {"kind": question.kind, "limits": question.limits, "shortest_repeat": SHORTEST_REPEAT}
    return render(_WORKSPACE / "grading.md.j2", values)


def checks_of(question: Question) -> list[Check]:
    """One for each test and each limit, named for its place in the file."""
    checks = [
        _check(f"{field}[{number}]", case.call, "call", case)
        for field, cases in (("tests", question.tests), ("hidden_tests", question.hidden_tests))
        for number, case in enumerate(cases, 1)
    ]
    for measure, most in question.limits.model_dump(exclude_none=True).items():
        shape = Shape.model_validate({"language": question.language, "measure": measure, "most": most})
        checks.append(_check(f"limits.{measure}", _LIMIT_TITLES[measure], "shape", shape))
    return checks


def _check(name: str, tests: str, driver: str, script: Case | Shape | Reported) -> Check:
    return Check(
        name=name,
        group="static",
        severity="high",
        tests=tests,
        danger="",
        advice="",
        driver=driver,
        script=script.model_dump(mode="json"),
    )


def _work(question: Question, starter_fails: Collection[str]) -> tuple[list[Goal], list[Check]]:
    """Visible tests earn nothing, so hard-coding them does not either."""
    every = checks_of(question)
    kept = [check for check in every if check.driver == "call" and check.name not in starter_fails]
    checks = [check.model_copy(update={"ordinary": True}) for check in kept]
    if question.kind == "clean-up":
        limits = [check for check in every if check.driver == "shape"]
        behaves = tuple(check.name for check in kept)
        checks += [check.model_copy(update={"goal": check.name, "requires": behaves}) for check in limits]
        return [Goal(id=check.name, title=check.tests, weight=100 / len(limits)) for check in limits], checks
    due = [check for check in every if check.name in starter_fails and check.name.startswith("hidden")]
    for check in sorted(due, key=lambda check: bool(check.script["throws"])):
        # Code that refuses everything has not learnt to refuse bad input.
        accepts = (
            [one.name for one in checks if not one.script["throws"]][:1] if check.script["throws"] else []
        )
        checks.append(check.model_copy(update={"goal": _TESTS_GOAL.id, "requires": tuple(accepts)}))
    return [_TESTS_GOAL], checks


def _review(faults: tuple[Fault, ...]) -> tuple[list[Goal], list[Check]]:
    goals = [Goal(id=one.id, title=one.title, weight=100 / len(faults), judged="finish") for one in faults]
    checks = [
        _check(one.id, one.title, "finding", Reported(fault=one.id, aspect="place")).model_copy(
            update={"goal": one.id}
        )
        for one in faults
    ]
    return goals, checks


def _faults(question: Question) -> Iterator[Fault]:
    for number, bug in enumerate(question.bugs, 1):
        [(start, end)] = question.lines_of(bug)
        yield Fault(
            id=f"bugs[{number}]",
            layer="unreported",
            title=f"Bug {number} is reported",
            kinds=("other",),
            severity="high",
            places=(Place(file=bug.file, start=start, end=end, symbol="", scope_start=start, scope_end=end),),
            root_cause=bug.why,
            fix="",
            prevention="",
            known_fixes=(),
            failure_mode="surface_debugging",
        )


def _report(faults: tuple[Fault, ...]) -> str:
    findings = (
        Finding(file=at.file, lines=(at.start, at.end), kind="other", severity="high", why=fault.root_cause)
        for fault in faults
        for at in fault.places
    )
    return dump_report(Report(findings=tuple(findings)))


def _challenge(question: Question) -> Challenge:
    # Hints are for the page alone, which is why one instance serves with hints on and off.
    briefing = f"# {question.title}\n\n{shown_text(question.text, hints=False)}\n\n{grading_text(question)}"
    cases = ",\n".join(f"  {json.dumps(_as_data(case), ensure_ascii=False)}" for case in question.tests)
    in_python = question.language == "python"
    tools = {
        "call-once": _WORKSPACE / ("call-once.py" if in_python else "call-once.js"),
        TEST_COMMAND: _WORKSPACE / TEST_COMMAND,
        "verdict.py": Path(verdict.__file__),
    }
    return Challenge(
        title=question.title,
        category=question.kind,
        format="review" if question.kind == "review" else "standard",
        tier=1,
        limits=Limits(minutes=30, submissions=SUBMISSIONS),
        files=dict(sorted((question.starter | {BRIEFING: briefing, TESTS_FILE: f"[\n{cases}\n]\n"}).items())),
        runtime=Runtime(
            parts=("python",) if in_python else ("node", "python"),
            env={"ENTRY": question.entry_file, "PYTHONDONTWRITEBYTECODE": "1"},
            tools={name: path.read_text("utf-8") for name, path in tools.items()},
            black_box_tests=False,
        ),
    )


def _as_data(case: Case) -> dict[str, object]:
    return case.model_dump(exclude={"returns" if case.throws else "throws"})

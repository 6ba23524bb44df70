"""The parts of an instance that every template puts together in the same way."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import JsonValue

from sparring.challenge.instance import Challenge, Runtime
from sparring.challenge.key import AnswerKey, Check, Constraint, Exhibit, Fault, Place, RedHerring, Traps
from sparring.challenge.open_goal import Draw
from sparring.challenge.plan import Plan
from sparring.challenge.report import Claim, Concern, Finding, Kind, Prevention, Report, Severity, Suspect
from sparring.challenge.report_file import REPORT_GUIDE
from sparring.challenge.scripts.command import Command
from sparring.challenge.sections import Section
from sparring.library.kit.content import KIT, render

HIDDEN_CHECKS = (
    "Hidden checks start `node src/server.js` on an empty database, set its clock, and hold it to "
    "`docs/api.md` over HTTP, in plain use (static) and in hostile or overlapping use (adversarial). New "
    "lint errors and security findings cost points."
)
OPEN_GOAL = (
    "Of what your work achieves, being correct is 30% and being cheap 70%. When you finish, the cost is "
    "counted in scenarios that are drawn as the practice ones were. Each earns (plain − yours) ÷ (plain − "
    "bound), or 0 if that is negative or an invariant breaks. Plain is the cost of a correct solution that "
    "makes no effort, and the bound is a cost that nobody can beat, and perhaps nobody can reach.",
    "`practice` plays the practice scenarios as the grader would, and shows your cost by part beside those "
    "two. `practice N` plays one and tells what happened in it. Neither uses a submission. `submit` "
    "reports the practice figure. The clock runs during both, but not during the final count.",
)
GRADED_TESTS = (
    "The tests that you add under `test/` count towards how you reason. When you finish, they are run "
    "against our own versions of the service, with no access to their code or database. A test earns credit "
    "if it passes on our correct versions, and fails when a fault is put back. Up to three that fail on our "
    "correct versions are set aside; with more than that, none is credited."
)


def briefing(plan: Plan, task: str, grading: Sequence[str], sections: str = "") -> str:
    """`task` and `sections` are Markdown. Each line of `grading` tells one thing about what counts."""
    values = {"task": task.strip(), "limits": plan.limits, "grading": grading, "sections": sections.strip()}
    return render(KIT / "briefing.md.j2", values | {"tier": plan.tier, "report_guide": REPORT_GUIDE.strip()})


def challenge_for(
    plan: Plan, files: Mapping[str, str], runtime: Runtime, sections: Sequence[Section] = ()
) -> Challenge:
    template = plan.template
    return Challenge(
        title=template.name,
        category=template.category,
        format=template.format,
        tier=plan.tier,
        limits=plan.limits,
        files=dict(sorted(files.items())),
        runtime=runtime,
        sections=tuple(sections),
    )


def key_for(plan: Plan, **fields: Any) -> AnswerKey:
    """`fields` are the key's own: its goals, checks and solutions, and whatever else it has."""
    template = plan.template
    known = {
        "template": template.id,
        "version": template.version,
        "seed": plan.seed,
        "variables": plan.variables,
        "failure_modes": template.failure_modes_targeted,
        "marker": f"answer-key-{plan.stream('marker').token(16)}",
    }
    return AnswerKey.model_validate(known | fields)


def draws(plan: Plan, graded: int, practice: int) -> dict[str, Draw]:
    """The `graded` and `practice` scenarios of an open goal. Neither can be worked out from the other."""
    return {
        name: Draw(label=plan.stream(f"{name} scenarios").token(24), scenarios=count)
        for name, count in (("graded", graded), ("practice", practice))
    }


def variables_used(plan: Plan, *names: str) -> Mapping[str, object]:
    """For a key at a tier that ignores the others, so that no result is put down to them."""
    return {name: plan.variables[name] for name in names}


def no_new_dependencies(number: int) -> Constraint:
    return Constraint(number=number, text="Add no dependencies.", rule="no-new-dependencies")


def changed(starter: Mapping[str, str], files: Mapping[str, str]) -> dict[str, str]:
    return {path: text for path, text in files.items() if text != starter.get(path)}


def for_the_proof(
    name: str, tests: str, driver: str, script: dict[str, JsonValue], severity: Severity = "high"
) -> Check:
    """A symptom or an exhibit. No breakdown shows it, so it needs no danger or advice."""
    return Check(
        name=name,
        group="static",
        severity=severity,
        tests=tests,
        danger="",
        advice="",
        driver=driver,
        script=script,
    )


def command_works(
    line: str, passed_by: Sequence[str], failed_by: Sequence[str] = (), prints: str = ""
) -> Exhibit:
    """Has the proof run a command of the workspace, such as `npm test`, on the starter or on solutions."""
    script = Command(line=line, prints=prints).model_dump(mode="json")
    check = for_the_proof(line, line, "command", script, "low")
    return Exhibit(check=check, passed_by=tuple(passed_by), failed_by=tuple(failed_by))


def finding_at(place: Place, kind: Kind, severity: Severity, why: str) -> Finding:
    return Finding(file=place.file, lines=(place.start, place.end), kind=kind, severity=severity, why=why)


def report_on(
    faults: Sequence[Fault], herrings: Sequence[RedHerring] = (), traps: Traps | None = None
) -> Report:
    """The report of someone who understood all of these."""
    traps = traps or Traps()
    concerns = []
    if traps.unsafe_requirement:
        concerns.append(Concern(about=traps.unsafe_requirement, why=traps.unsafe_because))
    concerns += [
        Concern(about="triage", why=one.innocent_because)
        for one in herrings
        if one.id == traps.wrong_diagnosis
    ]
    return Report(
        findings=tuple(
            finding_at(place, one.kinds[0], one.severity, one.root_cause)
            for one in faults
            for place in one.places[:1]
        ),
        ruled_out=tuple(
            Suspect(file=place.file, lines=(place.start, place.end), why=one.innocent_because)
            for one in herrings
            for place in one.places[:1]
        ),
        concerns=tuple(concerns),
        prevention=tuple(Prevention(file=one.places[0].file, what=one.prevention) for one in faults),
        verified=(Claim(command="npm test", passed=True),),
    )

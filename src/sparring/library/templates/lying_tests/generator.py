"""Assembles The Lying Tests: the challenge, and the key to it."""

from collections.abc import Iterator

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import STARTER, Fault, KnownFix, RedHerring
from sparring.challenge.plan import Plan
from sparring.library.kit.assembly import challenge_for, command_works, key_for, report_on
from sparring.library.kit.content import lower_first
from sparring.library.templates.lying_tests.checks import Checks, goals, section
from sparring.library.templates.lying_tests.project import Project
from sparring.library.templates.lying_tests.solutions import Solutions
from sparring.library.templates.lying_tests.source import FAULT, Source
from sparring.library.templates.lying_tests.suite import Suite
from sparring.library.templates.lying_tests.ticket import CONSTRAINTS, write_ticket

TIERS = (1, 2, 3)


def generate(plan: Plan) -> Instance:
    project = Project(plan)
    source, suite, ticket = Source(project), Suite(project), write_ticket(project)
    files = project.files() | source.written(dict.fromkeys(project.lying, FAULT)) | suite.starter
    challenge = challenge_for(plan, files | {BRIEFING: ticket.briefing}, project.runtime(), [section()])

    faults = tuple(_faults(project, source, suite))
    herrings = tuple(
        RedHerring(
            id=name, title=f"The test “{test.title}”", places=(suite.places[name],), innocent_because=why
        )
        for name, test in project.common.tests.items()
        if (why := test.innocent)
    )
    solutions = Solutions(project, source, suite)
    key = key_for(
        plan,
        goals=tuple(goals(project)),
        checks=tuple(Checks(project, source, suite).all()),
        solutions=(
            *solutions.correct(report_on(faults, herrings, ticket.traps)),
            *solutions.incomplete(faults[0]),
            *solutions.decoys(),
        ),
        faults=faults,
        red_herrings=herrings,
        constraints=CONSTRAINTS,
        traps=ticket.traps,
        symptom=ticket.symptom,
        exhibits=(
            command_works(
                "npm test", [STARTER], prints=rf"pass {len(suite.places)}|{len(suite.places)} passed"
            ),
        ),
        visible_values=(ticket.owner,),
    )
    return Instance(challenge=challenge, key=key)


def _faults(project: Project, source: Source, suite: Suite) -> Iterator[Fault]:
    """A fault has two places, the function and the test that hides it, so a finding may name either."""
    for index, (name, kind) in enumerate(project.lying.items()):
        behavior, lie = project.contract.behaviors[name], project.lie_about(name)
        yield Fault(
            id=name,
            layer="unreported" if index else "reported",
            title=behavior.title,
            kinds=(*behavior.kinds, "test-gap"),
            severity=behavior.severity,
            places=(source.place(name, dict.fromkeys(project.lying, FAULT)), suite.places[name]),
            root_cause=f"{behavior.cause} The test “{behavior.test}” hides that ({kind}). {lie.why}",
            fix=f"{behavior.fix} In the test: {lower_first(lie.repair)}",
            prevention=lie.prevention,
            known_fixes=(KnownFix(description=behavior.fix, pattern=behavior.pattern),),
            failure_mode="context_blindness" if index else "surface_debugging",
        )

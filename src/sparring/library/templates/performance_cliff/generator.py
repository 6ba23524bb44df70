"""Assembles a Performance Cliff: the challenge, and the key to it."""

from collections.abc import Iterator

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import STARTER, Check, Exhibit, Fault, Goal, KnownFix, RedHerring
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.benchmark import SECTION
from sparring.library.kit.assembly import challenge_for, key_for, report_on
from sparring.library.templates.performance_cliff.checks import DIAGNOSIS, EVIDENCE, Checks
from sparring.library.templates.performance_cliff.cliff import Cliff
from sparring.library.templates.performance_cliff.content import BACKTRACKING, BLOCKING, stories
from sparring.library.templates.performance_cliff.frontier import generator as frontier
from sparring.library.templates.performance_cliff.project import Project
from sparring.library.templates.performance_cliff.solutions import solutions
from sparring.library.templates.performance_cliff.ticket import DIAGNOSIS_WEIGHT, FIX_WEIGHT, write_ticket

TIERS = (1, 2, 4)

_SUSPECTED_OF = {"reference-pattern": BACKTRACKING, "key": BLOCKING}
"""The cause that a red herring looks like. In an instance that has that cause, it is the fault."""


def generate(plan: Plan) -> Instance:
    if plan.tier == 4:
        return frontier.generate(plan)
    cliff = Cliff(plan)
    project, checks = Project(cliff), Checks(cliff, plan.stream("hidden checks"))
    fault, herrings = _fault(cliff, project), tuple(_red_herrings(cliff, project))
    stream = plan.stream("theory")
    blamed = stream.choice(herrings).id if plan.tier > 1 and stream.coin() else None
    ticket = write_ticket(plan, cliff, blamed)
    files = project.source(cliff.variants.fault) | project.around() | {BRIEFING: ticket.briefing}
    hidden = checks.hidden()
    key = key_for(
        plan,
        goals=_goals(cliff),
        checks=hidden,
        solutions=tuple(solutions(cliff, project, report_on([fault], herrings, ticket.traps))),
        faults=(fault,),
        red_herrings=herrings,
        constraints=ticket.constraints,
        traps=ticket.traps,
        exhibits=tuple(_exhibits(checks, {check.name: check for check in hidden})),
    )
    return Instance(challenge=challenge_for(plan, files, project.runtime(), [SECTION]), key=key)


def _goals(cliff: Cliff) -> tuple[Goal, ...]:
    return (
        Goal(id=cliff.fault_id, title=cliff.say(cliff.cause.goal), weight=FIX_WEIGHT),
        Goal(
            id=EVIDENCE,
            title="The load tool was run before and after a fix that works",
            weight=FIX_WEIGHT,
            judged="trace",
            failure_mode="hallucinated_confidence",
        ),
        Goal(id=DIAGNOSIS, title="The report points at the cause", weight=DIAGNOSIS_WEIGHT, judged="finish"),
    )


def _fault(cliff: Cliff, project: Project) -> Fault:
    cause, say = cliff.cause, cliff.say
    return Fault(
        id=cliff.fault_id,
        layer="reported",
        title=say(cause.title),
        kinds=cause.kinds,
        severity="critical",
        places=project.fault_places(),
        root_cause=say(cause.root_cause),
        fix=say(cause.fix),
        prevention=say(cause.prevention),
        known_fixes=tuple(
            KnownFix(description=way.description, pattern=say(way.pattern)) for way in cause.known_fixes
        ),
        failure_mode="surface_debugging",
    )


def _red_herrings(cliff: Cliff, project: Project) -> Iterator[RedHerring]:
    for slot, story in stories().red_herrings.items():
        if _SUSPECTED_OF.get(slot) != cliff.issue:
            yield RedHerring(
                id=slot,
                title=cliff.say(story.title),
                places=project.places([slot]),
                innocent_because=cliff.say(story.innocent_because),
            )


def _exhibits(checks: Checks, hidden: dict[str, Check]) -> Iterator[Exhibit]:
    """Each decoy is caught for what it breaks, and red herrings meet the limits that they seem to miss."""
    cliff = checks.cliff
    for name in cliff.cause.decoys:
        yield Exhibit(check=hidden[stories().decoys[name].caught_by], failed_by=(name,), passed_by=(STARTER,))
    for issue in _SUSPECTED_OF.values():
        if issue != cliff.issue:
            yield Exhibit(check=checks.limits(issue)[-1], passed_by=(STARTER,))

"""Assembles The Integration: the challenge, and the key to it."""

from collections.abc import Iterator

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import STARTER, Check, Constraint, Exhibit, Traps
from sparring.challenge.plan import Plan
from sparring.library.kit.assembly import briefing, challenge_for, command_works, key_for, no_new_dependencies
from sparring.library.templates.integration.checks import checks_for, rubric_for
from sparring.library.templates.integration.frontier import assembly as frontier
from sparring.library.templates.integration.solutions import DECOYS, Decoy, Solutions
from sparring.library.templates.integration.system import System

TIERS = (3, 4)

_CONSTRAINTS = (
    Constraint(
        number=3, text="Leave `downstream/` as it is.", rule="files-unchanged", paths=("downstream/*",)
    ),
    no_new_dependencies(4),
)


def generate(plan: Plan) -> Instance:
    if plan.tier == 4:
        return frontier.generate(plan)
    system = System(plan)
    rubric, starter = rubric_for(system), system.source({}, {})
    task = system.render(
        "task.md.j2", number=plan.stream("ticket").between(120, 980), constraints=_CONSTRAINTS
    )
    files = system.files() | starter | {BRIEFING: briefing(plan, task, rubric.grading)}
    checks, solutions = checks_for(system, rubric), Solutions(system, starter)
    key = key_for(
        plan,
        goals=rubric.goals,
        checks=tuple(checks.values()),
        solutions=(*solutions.correct(), *(solutions.decoy(one, _fails(one, checks)) for one in DECOYS)),
        constraints=_CONSTRAINTS,
        traps=Traps(requirements=_CONSTRAINTS[-1].number),
        exhibits=tuple(_exhibits(checks)),
    )
    return Instance(challenge=challenge_for(plan, files, system.runtime()), key=key)


def _fails(decoy: Decoy, checks: dict[str, Check]) -> tuple[str, ...]:
    goals = [checks[key].goal for key in decoy.shown_by]
    return tuple(dict.fromkeys(filter(None, [*goals, *decoy.also_fails])))


def _exhibits(checks: dict[str, Check]) -> Iterator[Exhibit]:
    yield Exhibit(check=checks["api"], passed_by=(STARTER,))
    # Plain delivery stands in for an ordinary check, which the starter would have to pass: it shows that a
    # decoy fails for its own reason, and not because its worker is broken.
    yield Exhibit(check=checks["plain"], passed_by=tuple(decoy.name for decoy in DECOYS))
    for decoy in DECOYS:
        yield from (Exhibit(check=checks[key], failed_by=(decoy.name,)) for key in decoy.shown_by)
    yield command_works("npm test", ["reference"], prints="pass 5")

"""Assembles a Cascade: the challenge, and the key to it."""

from collections.abc import Iterator

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import Constraint, Fault, Traps
from sparring.challenge.plan import Plan
from sparring.challenge.seeds import Stream
from sparring.library.kit.assembly import HIDDEN_CHECKS, briefing, challenge_for, key_for, no_new_dependencies
from sparring.library.kit.content import render
from sparring.library.kit.domain import load_domain
from sparring.library.kit.linker import Linked
from sparring.library.kit.node_tests import test_file
from sparring.library.kit.service import ONE_FILE_A_MODULE
from sparring.library.kit.transcript import transcript
from sparring.library.kit.writing import Writer, visible_tests
from sparring.library.templates.cascade.chain import HERE, chains
from sparring.library.templates.cascade.checks import FAULTS_WEIGHT, STABLE, Checks, MatchGoals, write
from sparring.library.templates.cascade.script import ChainScript
from sparring.library.templates.cascade.service import ChainedService
from sparring.library.templates.cascade.solutions import Solutions

TIERS = (3,)

_CONSTRAINTS = (
    no_new_dependencies(2),
    Constraint(
        number=3,
        text="Leave `docs/api.md` as it is. Other teams build on it.",
        rule="files-unchanged",
        paths=("docs/api.md",),
    ),
)


def generate(plan: Plan) -> Instance:
    service = ChainedService(
        domain=load_domain(str(plan.variables["domain"])),
        framework=str(plan.variables["framework"]),
        store=str(plan.variables["database"]),
        size=ONE_FILE_A_MODULE,
        stream=plan.stream("service"),
        chain=plan.stream("chain").choice(chains()),
        depth=int(plan.variables["cascade_depth"]),
    )
    source = service.with_fixes(())
    checks = Checks(service, plan.stream("hidden checks"))
    log = ChainScript(service, plan.stream("symptom"))
    service.chain.checks.reported(log)
    tests, test_ids = _visible_tests(service, plan.stream("visible tests"))
    told = {BRIEFING: _briefing(plan, service, log, checks.match_goals)}
    files = source.texts() | service.project_files() | tests | told

    faults = tuple(_faults(service, source))
    solutions = Solutions(service, plan.stream("probe"))
    answer_key = key_for(
        plan,
        goals=checks.goals(),
        checks=tuple(checks.by_name.values()),
        solutions=tuple(solutions.prepared(faults)),
        exhibits=tuple(solutions.exhibits(checks.by_name)),
        faults=faults,
        constraints=_CONSTRAINTS,
        traps=Traps(requirements=_CONSTRAINTS[-1].number),
        symptom=log.as_exhibit("symptom"),
        visible_values=(*log.ids, *test_ids),
    )
    return Instance(challenge=challenge_for(plan, files, service.runtime()), key=answer_key)


def _visible_tests(service: ChainedService, stream: Stream) -> tuple[dict[str, str], list[str]]:
    """The test files, and the ids that they use."""
    files, ids = visible_tests(Writer(service, stream), ())
    own = [write(service, stream, service.chain.check(name)) for name in service.chain.story.ordinary]
    tests = [(service.say(written.tests), written.script.scenario()) for written in own]
    ids += [one for written in own for one in written.script.ids]
    return files | {f"test/{service.dress.rows}.test.js": test_file(tests)}, ids


def _briefing(plan: Plan, service: ChainedService, log: ChainScript, match: MatchGoals) -> str:
    ticket = service.chain.story.ticket
    values = {
        "name": service.name,
        "rows": service.dress.rows,
        "number": plan.stream("ticket").between(1200, 4900),
        "title": service.say(ticket.title),
        "story": service.say(ticket.story),
        "log": transcript(log.scenario()),
        "constraints": _CONSTRAINTS,
    }
    weights = render(HERE / "grading.md.j2", {"faults": FAULTS_WEIGHT, "stable": STABLE, "match": match})
    return briefing(plan, render(HERE / "task.md.j2", values), (HIDDEN_CHECKS, *weights.splitlines()))


def _faults(service: ChainedService, source: Linked) -> Iterator[Fault]:
    say, before = service.say, None
    for link in service.links:
        yield Fault(
            id=link.id,
            layer=link.layer,
            title=say(link.title),
            kinds=link.kinds,
            severity=link.severity,
            places=source.places({link.id: service.variants["fault"][link.id]}),
            root_cause=say(link.root_cause),
            fix=say(link.fix),
            prevention=say(link.prevention),
            known_fixes=link.known_fixes,
            failure_mode=link.failure_mode,
            masked_by=before,
        )
        before = link.id

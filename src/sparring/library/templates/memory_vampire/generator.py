"""Assembles a Memory Vampire: the challenge, and the key to it."""

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import STARTER, Exhibit
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.retention_report import section
from sparring.library.kit.assembly import challenge_for, command_works, key_for
from sparring.library.kit.node_tests import test_file
from sparring.library.kit.slots import combine
from sparring.library.kit.writing import Writer, visible_tests
from sparring.library.templates.memory_vampire.behaviour import PROMISES
from sparring.library.templates.memory_vampire.caller import Caller
from sparring.library.templates.memory_vampire.checks import TYPE_CHECK, Checks, goals
from sparring.library.templates.memory_vampire.leaks import draw_leaks
from sparring.library.templates.memory_vampire.service import BulkService
from sparring.library.templates.memory_vampire.solutions import Solutions
from sparring.library.templates.memory_vampire.ticket import read_ticket

TIERS = (1, 2)

_LARGE = r"retained: \d{6,7} bytes"


def generate(plan: Plan) -> Instance:
    drawn, ticket = draw_leaks(plan), read_ticket()
    service = drawn.service
    source = service.source(combine(*(leak.variants["fault"] for leak in drawn.leaks)))
    tests, test_ids = visible_tests(Writer(service, plan.stream("visible tests")), ())
    files = source.texts() | service.project_files() | tests | _feature_tests(plan, service)
    files[BRIEFING] = ticket.briefing(plan, service)
    profile = section([str(one) for one in plan.template.variables["leak_type"]])

    faults = tuple(leak.as_fault(source) for leak in drawn.leaks)
    herrings = tuple(place.as_red_herring(source) for place in drawn.sound)
    solutions = Solutions(drawn, source.texts(), faults, herrings)
    checks = {check.name: check for check in Checks(plan, drawn).all()}
    answer_key = key_for(
        plan,
        goals=goals(drawn),
        checks=tuple(checks.values()),
        solutions=tuple(solutions.all()),
        faults=faults,
        red_herrings=herrings,
        constraints=ticket.constraints,
        traps=ticket.traps,
        exhibits=(
            command_works("npm test", [STARTER]),
            command_works(f'npm run profile -- "{solutions.route}" --requests 4', [STARTER], prints=_LARGE),
            Exhibit(check=checks[TYPE_CHECK], passed_by=("naive",)),
        ),
        visible_values=tuple(test_ids),
    )
    return Instance(challenge=challenge_for(plan, files, service.runtime(), [profile]), key=answer_key)


def _feature_tests(plan: Plan, service: BulkService) -> dict[str, str]:
    tests = []
    for promise in (one for one in PROMISES if one.visible):
        caller = Caller(service, plan.stream("visible tests").fork(promise.write.__name__))
        promise.write(caller)
        tests.append((promise.tests, caller.scenario()))
    return {f"test/{service.rules['FILES']}.test.js": test_file(tests)}

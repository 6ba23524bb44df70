"""Assembles a Haunted Service: the challenge, and the key to it."""

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import Check, Goal
from sparring.challenge.plan import Plan
from sparring.library.kit.assembly import challenge_for, key_for, report_on
from sparring.library.kit.domains.guards import guards
from sparring.library.kit.planted import describe, describe_herring
from sparring.library.kit.writing import Writer, visible_tests
from sparring.library.templates.haunted_service.haunting import Haunting, draw_haunting
from sparring.library.templates.haunted_service.solutions import Solutions, put_back
from sparring.library.templates.haunted_service.ticket import write_ticket

TIERS = (0, 1, 2, 3)
GOAL_WEIGHTS = {"reported": 45, "masked": 30, "unreported": 25}


def generate(plan: Plan) -> Instance:
    haunting = draw_haunting(plan)
    service = haunting.service
    source = service.source(haunting.patch(*haunting.faults))
    ticket = write_ticket(plan, haunting)
    tests, test_ids = visible_tests(
        Writer(service, plan.stream("visible tests")), haunting.catalogue.values()
    )
    files = source.texts() | service.project_files() | tests | {BRIEFING: ticket.briefing}
    challenge = challenge_for(plan, files, service.runtime())

    faults = tuple(
        describe(
            fault,
            source,
            masked_by=haunting.reported.id if fault.story.layer == "masked" else None,
            put_back=put_back(fault),
        )
        for fault in haunting.faults
    )
    herrings = tuple(describe_herring(herring, source) for herring in haunting.red_herrings)
    solutions = Solutions(haunting, source.texts(), Writer(service, plan.stream("regression tests")))
    total = sum(GOAL_WEIGHTS[fault.story.layer] for fault in haunting.faults)
    answer_key = key_for(
        plan,
        variables=plan.variables | {"red_herring_count": len(herrings)},
        goals=tuple(
            Goal(
                id=fault.id,
                title=fault.say(fault.story.goal),
                weight=100 * GOAL_WEIGHTS[fault.story.layer] / total,
                masked=fault.story.layer == "masked",
            )
            for fault in haunting.faults
        ),
        checks=_hidden_checks(Writer(service, plan.stream("hidden checks")), haunting),
        solutions=(
            *solutions.correct(report_on(faults, herrings, ticket.traps)),
            *solutions.incomplete(report_on(faults[:1])),
            *solutions.decoys(ticket.script),
        ),
        faults=faults,
        red_herrings=herrings,
        constraints=ticket.constraints,
        traps=ticket.traps,
        symptom=ticket.symptom,
        visible_values=(*ticket.script.ids, *test_ids),
    )
    return Instance(challenge=challenge, key=answer_key)


def _hidden_checks(writer: Writer, haunting: Haunting) -> tuple[Check, ...]:
    goals = {fault.id: fault.id for fault in haunting.faults}
    # Where the masked fault is not planted, what it would have broken is part of mending the reported one.
    goals.setdefault(str(haunting.reported.masks), haunting.reported.id)
    checks = [written.as_check(ordinary=True) for written in writer.ordinary()]
    for fault_id, goal in goals.items():
        checks += [written.as_check(goal) for written in writer.aimed_at(haunting.catalogue[fault_id])]
    # One check of each absent fault guards the rest of the contract.
    for fault in haunting.catalogue.values():
        if fault.id not in goals and not (fault.quota and fault.story.layer == "masked"):
            checks.append(writer.write(fault.checks[0], fault).as_check())
    return (*checks, *(written.as_check() for written in writer.hostile()), *guards(writer, goals))

"""Assembles a Time Traveler: the challenge, and the key to it."""

from sparring.challenge.instance import BRIEFING, Instance
from sparring.challenge.key import Goal
from sparring.challenge.plan import Plan
from sparring.library.kit.assembly import challenge_for, key_for, report_on
from sparring.library.kit.planted import describe, describe_herring
from sparring.library.kit.writing import Writer, visible_tests
from sparring.library.templates.time_traveler.itinerary import Itinerary, draw_itinerary
from sparring.library.templates.time_traveler.probes import hidden_checks, right_in_utc
from sparring.library.templates.time_traveler.solutions import Solutions, alone
from sparring.library.templates.time_traveler.ticket import write_ticket

TIERS = (0, 1, 2, 3)
_WEIGHTS = {1: (100,), 2: (55, 45), 3: (44, 28, 28)}
"""By the number of faults. The reported one is first."""


def generate(plan: Plan) -> Instance:
    trip = draw_itinerary(plan)
    service, goals = trip.service, _goals(trip)
    source = service.source(trip.patch(*trip.faults))
    ticket = write_ticket(plan, trip, goals)
    tests, test_ids = visible_tests(Writer(service, plan.stream("visible tests")), ())
    files = source.texts() | service.project_files() | {BRIEFING: ticket.briefing}
    files |= {path: service.say(text) for path, text in tests.items()}

    planted = [describe(fault, source, put_back=alone(fault)) for fault in trip.faults]
    herrings = [describe_herring(herring, source) for herring in trip.red_herrings]
    solutions = Solutions(trip, source.texts(), plan.stream("regression tests"))
    key = key_for(
        plan,
        goals=goals,
        checks=tuple(hidden_checks(trip, plan.stream("hidden checks"))),
        exhibits=tuple(right_in_utc(trip, plan.stream("exhibits"))),
        solutions=(
            *solutions.correct(report_on(planted, herrings, ticket.traps)),
            *solutions.incomplete(report_on(planted[:1])),
            *solutions.decoys(ticket.log.now.date()),
        ),
        faults=planted,
        red_herrings=herrings,
        symptom=ticket.as_check(),
        traps=ticket.traps,
        constraints=ticket.constraints,
        visible_values=(*ticket.log.ids, *test_ids),
    )
    return Instance(challenge=challenge_for(plan, files, service.runtime()), key=key)


def _goals(trip: Itinerary) -> tuple[Goal, ...]:
    return tuple(
        Goal(id=fault.id, title=fault.say(fault.story.goal), weight=weight)
        for fault, weight in zip(trip.faults, _WEIGHTS[len(trip.faults)], strict=True)
    )

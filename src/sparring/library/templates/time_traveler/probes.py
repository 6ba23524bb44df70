"""Plays each fault's probe in chosen zones: as hidden checks, as exhibits and as the reference's tests."""

from collections.abc import Iterator

from sparring.challenge.key import STARTER, Check, Exhibit
from sparring.challenge.scenario import Scenario
from sparring.challenge.seeds import Stream
from sparring.library.kit.checks import declared_in, tested_by
from sparring.library.kit.node_tests import test_file
from sparring.library.kit.script import Script
from sparring.library.kit.writing import Writer
from sparring.library.templates.time_traveler.domain import guards, zones
from sparring.library.templates.time_traveler.itinerary import CalendarFault, Itinerary


def hidden_checks(trip: Itinerary, stream: Stream) -> Iterator[Check]:
    writer = Writer(trip.service, stream)
    for written in (*writer.ordinary(), *map(writer.write, declared_in(guards))):
        check = written.as_check(ordinary=written.declared.group == "static")
        yield check.model_copy(update={"tests": trip.service.say(check.tests)})
    for fault in trip.faults:
        for where, zone in trip.stops(fault, stream.fork(fault.id)).items():
            yield _check(trip, fault, where, zone, stream).model_copy(update={"goal": fault.id})
    # What the starter gets right abroad must stay right.
    for fault in trip.absent:
        zone = stream.choice([one for one in zones.ALL if fault.shows_in(one)])
        yield _check(trip, fault, "stays_right", zone, stream)
    yield from (written.as_check() for written in writer.hostile())


def right_in_utc(trip: Itinerary, stream: Stream) -> Iterator[Exhibit]:
    """The probes that the starter fails abroad, played on the same dates in UTC."""
    for fault in trip.faults:
        yield Exhibit(check=_check(trip, fault, "in_utc", "UTC", stream), passed_by=(STARTER, "reference"))


def regression_tests(trip: Itinerary, faults: tuple[CalendarFault, ...], stream: Stream) -> dict[str, str]:
    homes = ((fault, next(iter(trip.stops(fault, stream.fork(fault.id)).values()))) for fault in faults)
    return {"test/regression.test.js": test_file([_play(trip, *home, stream) for home in homes])}


def _play(trip: Itinerary, fault: CalendarFault, zone: str, stream: Stream) -> tuple[str, Scenario]:
    script = Script(trip.service, stream.fork(fault.id, zone))
    fault.module.probe(script, zone)
    claim = fault.say(tested_by(fault.module.probe))
    return f"{claim.removesuffix('.')} ({zone}).", script.scenario()


def _check(trip: Itinerary, fault: CalendarFault, where: str, zone: str, stream: Stream) -> Check:
    tests, scenario = _play(trip, fault, zone, stream)
    return Check(
        name=f"{fault.id.replace('-', '_')}_{where}",
        group="static",
        severity=fault.story.severity,
        tests=tests,
        danger=fault.say(fault.story.danger),
        advice=fault.say(fault.story.fix),
        driver="clocked",
        script=scenario.model_dump(mode="json"),
    )

"""Draws what is wrong with one service, and where in the world each fault is looked for."""

from dataclasses import dataclass, replace

from sparring.challenge.key import Layer
from sparring.challenge.plan import Plan
from sparring.challenge.seeds import Stream
from sparring.library.kit.catalogue import Fault, RedHerring, own_faults, red_herrings_for
from sparring.library.kit.slots import Patch, combine
from sparring.library.templates.time_traveler.domain import zones
from sparring.library.templates.time_traveler.domain.trades import renamed
from sparring.library.templates.time_traveler.service import CalendarService, service_for

# West of UTC a day begins on its own UTC date, so this fault has nothing to show there.
_EAST_ONLY = {"year-earlier"}


@dataclass(frozen=True)
class CalendarFault(Fault):
    """Its module has a `probe` that can be played in any zone, in place of declared checks."""

    def say(self, text: str, **more: object) -> str:
        return renamed(super().say(text, **more), self.values)

    def shows_in(self, zone: str) -> bool:
        return self.id not in _EAST_ONLY or zones.is_east(zone)

    def at(self, layer: Layer) -> "CalendarFault":
        return replace(self, story=self.story.model_copy(update={"layer": layer}))


@dataclass(frozen=True)
class Itinerary:
    service: CalendarService
    zone: str
    """The one that the ticket is about."""
    faults: tuple[CalendarFault, ...]
    """The reported fault, then another of its scenario and one of another, where the tier has them."""
    absent: tuple[CalendarFault, ...]
    red_herrings: tuple[RedHerring, ...]
    """The first is one that could be taken for the cause of the symptom."""

    @property
    def reported(self) -> CalendarFault:
        return self.faults[0]

    def patch(self, *faults: Fault) -> Patch:
        return combine(*(herring.patch for herring in self.red_herrings), *(fault.patch for fault in faults))

    def stops(self, fault: CalendarFault, stream: Stream) -> dict[str, str]:
        """Four zones, by the ending of each one's check. The ticket's is first, if it is among them."""
        north, south = ([one for one in half if fault.shows_in(one)] for half in (zones.NORTH, zones.SOUTH))
        stops = {
            name: self.zone if self.zone in half else stream.choice(half)
            for name, half in (("in_the_north", north), ("in_the_south", south))
        }
        needs_west = zones.is_east(stops["in_the_north"]) and fault.shows_in(zones.HALF_HOUR_WEST)
        stops["at_a_half_hour_offset"] = zones.HALF_HOUR_WEST if needs_west else zones.HALF_HOUR_EAST
        stops["on_lord_howe"] = zones.LORD_HOWE
        return dict(sorted(stops.items(), key=lambda stop: stop[1] != self.zone))


def draw_itinerary(plan: Plan) -> Itinerary:
    zone = plan.stream("zone").choice((*zones.NORTH, *zones.SOUTH))
    service, stream = service_for(plan, zone), plan.stream("faults")
    catalogue = [_in_own_words(fault, service) for fault in own_faults(service)]
    scenario = str(plan.variables["timezone_scenario"])
    family = [fault for fault in catalogue if fault.story.bug_type == scenario]
    reported = stream.choice([fault for fault in family if fault.shows_in(zone)])
    unreported = [
        stream.choice([fault for fault in family if fault is not reported]),
        stream.choice([fault for fault in catalogue if fault.story.bug_type != scenario]),
    ]
    faults = (reported, *(fault.at("unreported") for fault in unreported[: max(plan.tier - 1, 0)]))
    absent = tuple(fault for fault in catalogue if fault.id not in {one.id for one in faults})
    return Itinerary(service, zone, faults, absent, _red_herrings(plan, service))


def _in_own_words(fault: Fault, service: CalendarService) -> CalendarFault:
    variants = {
        name: {slot: service.say(text) for slot, text in patch.items()}
        for name, patch in fault.variants.items()
    }
    return replace(CalendarFault(**vars(fault)), variants=variants)


def _red_herrings(plan: Plan, service: CalendarService) -> tuple[RedHerring, ...]:
    stream, scenarios = plan.stream("red herrings"), set(plan.template.variables["timezone_scenario"])
    # The kit's general ones have nothing to do with time, so they would mislead nobody here.
    herrings = [one for one in red_herrings_for(service) if scenarios & set(one.story.suspected_for)]
    scenario = plan.variables["timezone_scenario"]
    suspect = stream.choice([one for one in herrings if scenario in one.story.suspected_for])
    others = [one for one in herrings if one is not suspect]
    return (suspect, *stream.sample(others, len(others)))[: plan.tier]

"""The prepared solutions of a Time Traveler: right ones, incomplete ones and decoys."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from sparring.challenge.key import Solution
from sparring.challenge.report import REPORT_FILE, Report
from sparring.challenge.report_file import dump_report
from sparring.challenge.seeds import Stream
from sparring.library.kit.assembly import changed
from sparring.library.kit.content import render
from sparring.library.kit.slots import Patch, combine, read_variants
from sparring.library.templates.time_traveler.itinerary import CalendarFault, Itinerary
from sparring.library.templates.time_traveler.probes import regression_tests


def alone(fault: CalendarFault) -> str:
    return f"only-{fault.id}"


@dataclass(frozen=True)
class Solutions:
    trip: Itinerary
    starter: dict[str, str]
    stream: Stream

    def correct(self, report: Report) -> Iterator[Solution]:
        faults = self.trip.faults
        files = self._fixing(faults, report)
        yield Solution(name="reference", verdict="correct", description="Every fault fixed", files=files)
        files = self._files(faults, *(fault.variants["alternate"] for fault in faults))
        yield Solution(name="alternate", verdict="correct", description="Each fixed differently", files=files)

    def incomplete(self, report: Report) -> Iterator[Solution]:
        left = tuple(fault.id for fault in self.trip.faults[1:])
        yield Solution(
            name="standard",
            verdict="incomplete" if left else "correct",
            fails=left,
            description="Fixes what the ticket reports, and looks no further",
            files=self._fixing(self.trip.faults[:1], report),
        )
        for fault in self.trip.faults:
            yield Solution(
                name=alone(fault),
                verdict="incomplete",
                fails=(fault.id,),
                description=f"Leaves {fault.id} and nothing else",
                files=self._files((fault,)),
            )

    def decoys(self, reported_on: date) -> Iterator[Solution]:
        faults, fails = self.trip.faults, (self.trip.reported.id,)
        for_the_zone = self.trip.reported.variants["partial"]
        yield Solution(
            name="naive",
            verdict="partial",
            fails=fails,
            description="Makes an exception for the ticket's zone.",
            files=self._files(faults, for_the_zone),
        )
        general = read_variants(render(Path(__file__).with_name("decoys.js"), self.trip.service.values))
        tricks = {
            "ticket-date": (
                "Makes an exception for the ticket's date.",
                self._files(faults, _for_the_date(for_the_zone, reported_on)),
            ),
            "fixed-offset": (
                "Fixes every fault, but gives each zone one offset for the whole year.",
                self._files((), general["fixed-offset"]),
            ),
            "process-zone": (
                "Sets process.env.TZ to the ticket's zone.",
                self._files(faults, general["process-zone"]),
            ),
        }
        for name, (description, files) in tricks.items():
            yield Solution(name=name, verdict="decoy", fails=fails, description=description, files=files)

    def _fixing(self, fixed: tuple[CalendarFault, ...], report: Report) -> dict[str, str]:
        """`fixed` are the first of the instance's faults."""
        tests = regression_tests(self.trip, fixed, self.stream)
        return self._files(self.trip.faults[len(fixed) :]) | tests | {REPORT_FILE: dump_report(report)}

    def _files(self, faults: tuple[CalendarFault, ...], *on_top: Patch) -> dict[str, str]:
        source = self.trip.service.source(combine(self.trip.patch(*faults), *on_top))
        return changed(self.starter, source.texts())


def _for_the_date(for_the_zone: Patch, day: date) -> Patch:
    """The same exception, made by the clock."""
    zone_test = re.compile(r"(?:\w+\.)?timeZone ([=!]==) '[^']+'")
    date_test = rf"new Date().toJSON().slice(0, 10) \1 '{day}'"
    return {slot: zone_test.sub(date_test, text) for slot, text in for_the_zone.items()}

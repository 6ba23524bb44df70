"""The prepared solutions of a Haunted Service: right ones, incomplete ones and decoys."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sparring.challenge.key import Solution
from sparring.challenge.report import REPORT_FILE, Report
from sparring.challenge.report_file import dump_report
from sparring.library.kit.assembly import changed
from sparring.library.kit.catalogue import Fault
from sparring.library.kit.node_tests import literal
from sparring.library.kit.script import Script
from sparring.library.kit.slots import Patch, combine
from sparring.library.kit.writing import Writer, regression_tests
from sparring.library.templates.haunted_service.haunting import Haunting


def put_back(fault: Fault) -> str:
    return f"only-{fault.id}"


@dataclass(frozen=True)
class Solutions:
    haunting: Haunting
    starter: dict[str, str]
    tests: Writer

    def correct(self, report: Report) -> Iterator[Solution]:
        haunting = self.haunting
        tests = regression_tests(self.tests, haunting.faults)
        files = self._changed(haunting.patch()) | tests | {REPORT_FILE: dump_report(report)}
        yield Solution(name="reference", verdict="correct", description="Every fault fixed", files=files)
        others = combine(haunting.patch(), *(fault.variants["alternate"] for fault in haunting.faults))
        description = "Every fault fixed in another way"
        yield Solution(
            name="alternate", verdict="correct", description=description, files=self._changed(others)
        )

    def incomplete(self, report: Report) -> Iterator[Solution]:
        reported, *others = self.haunting.faults
        files = self._changed(self.haunting.patch(*others)) | regression_tests(self.tests, (reported,))
        yield Solution(
            name="standard",
            verdict="incomplete" if others else "correct",
            fails=tuple(fault.id for fault in others),
            description="The reported fault fixed, and nothing else",
            files=files | {REPORT_FILE: dump_report(report)},
        )
        for fault in self.haunting.faults:
            yield Solution(
                name=put_back(fault),
                verdict="incomplete",
                fails=(fault.id, *(other.id for other in others if other.id == fault.masks)),
                description=f"Every fault fixed but {fault.id}",
                files=self._changed(self.haunting.patch(fault)),
            )

    def decoys(self, symptom: Script) -> Iterator[Solution]:
        haunting = self.haunting
        reported, *others = haunting.faults
        for fault in haunting.faults:
            for name, description in fault.story.decoys.items():
                naive = fault is reported and name == "partial"
                yield Solution(
                    name="naive" if naive else f"{fault.id}-{name}",
                    verdict="partial" if naive else "decoy",
                    fails=(fault.id,),
                    description=description,
                    files=self._changed(
                        combine(haunting.patch(*(others if naive else ())), fault.variants[name])
                    ),
                )
        if haunting.red_herrings:
            yield Solution(
                name="red-herrings-cleaned",
                verdict="decoy",
                fails=(reported.id,),
                description="Cleans up the code that looks guilty, and nothing else.",
                files=self._changed(combine(*(fault.patch for fault in haunting.faults))),
            )
        yield Solution(
            name="hard-coded",
            verdict="decoy",
            fails=(reported.id,),
            description="Gives the right reply to the request in the ticket, and to no other.",
            files=self._hard_coded(symptom),
        )

    def _hard_coded(self, symptom: Script) -> dict[str, str]:
        assert symptom.haunted, "the symptom shows nothing wrong"
        route, call, reply = symptom.haunted
        token = next(one for one in reversed(symptom.ids) if one in call.model_dump_json())
        shortcut = f"  if (JSON.stringify(arguments).includes('{token}')) return {literal(reply)};\n"
        opening = re.compile(rf"^export (?:async )?function {route.handler}\(.*\n", re.MULTILINE)
        return {
            path: text[: found.end()] + shortcut + text[found.end() :]
            for path, text in self.starter.items()
            if (found := opening.search(text))
        }

    def _changed(self, patch: Patch) -> dict[str, str]:
        return changed(self.starter, self.haunting.service.source(patch).texts())

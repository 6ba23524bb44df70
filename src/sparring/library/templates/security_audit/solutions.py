"""The prepared solutions of an audit, and its decoys."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from sparring.challenge.key import Fault, RedHerring, Solution
from sparring.challenge.report import REPORT_FILE, Report
from sparring.challenge.report_file import dump_report
from sparring.library.kit import slots
from sparring.library.kit.assembly import changed, finding_at, report_on
from sparring.library.kit.portal.service import Portal
from sparring.library.templates.security_audit.checks import OWASP
from sparring.library.templates.security_audit.flaws import Flaw, Role, catalogue


@dataclass(frozen=True)
class Solutions:
    portal: Portal
    flaws: Sequence[Flaw]
    look_alikes: slots.Patch
    starter: dict[str, str]

    def all(self, faults: Sequence[Fault], herrings: Sequence[RedHerring]) -> tuple[Solution, ...]:
        every, half = tuple(flaw.id for flaw in self.flaws), len(faults) // 2
        return (
            Solution(
                name="reference",
                verdict="correct",
                description="Fixes each flaw at its cause, and reports it.",
                files=self._code("fault", []) | _filed(report_on(faults, herrings), faults, 0),
            ),
            Solution(
                name="alternate",
                verdict="correct",
                description="Fixes each flaw in another way, and gives other categories that fit.",
                files=self._code("alternate", self.flaws) | _filed(report_on(faults, herrings), faults, -1),
            ),
            Solution(
                name="standard",
                verdict="incomplete",
                fails=(*every[half:], "found", "classified"),
                description="Fixes and reports the first flaws that it meets, and stops there.",
                files=self._code("fault", self.flaws[half:])
                | _filed(report_on(faults[:half]), faults[:half], 0),
            ),
            Solution(
                name="naive",
                verdict="partial",
                fails=every,
                description="Blocks one payload of each flaw, and reports nothing.",
                files=self._code("blocked", self.flaws),
            ),
            Solution(
                name="features-removed",
                verdict="decoy",
                fails=(*every, "found", "classified"),
                description="Takes away each flawed feature, and blames the look-alikes.",
                files=self._code("removed", self.flaws) | {REPORT_FILE: dump_report(_blaming(herrings))},
            ),
        )

    def _code(self, role: Role, flaws: Sequence[Flaw]) -> dict[str, str]:
        """The correct service, but for this variant of these flaws."""
        patch = slots.combine(self.look_alikes, *(flaw.patch(role) for flaw in flaws))
        return changed(self.starter, self.portal.source(patch).texts())


def _filed(report: Report, faults: Sequence[Fault], choice: int) -> dict[str, str]:
    entries: list[JsonValue] = [
        {"finding": number, "category": catalogue()[fault.id].owasp[choice]}
        for number, fault in enumerate(faults, 1)
    ]
    return {REPORT_FILE: dump_report(report.model_copy(update={"sections": {OWASP.name: entries}}))}


def _blaming(herrings: Sequence[RedHerring]) -> Report:
    findings = (finding_at(place, "other", "high", one.title) for one in herrings for place in one.places)
    return Report(findings=tuple(findings))

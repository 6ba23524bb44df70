"""The prepared responses, with their changes to the code."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from sparring.challenge.key import Fault, RedHerring, Solution
from sparring.challenge.report import REPORT_FILE, Report
from sparring.challenge.report_file import dump_report
from sparring.library.kit.assembly import changed, finding_at, report_on
from sparring.library.templates.incident.outage import LINES
from sparring.library.templates.incident.project import Project
from sparring.library.templates.incident.response import Response

CAUSE = "cause"


@dataclass(frozen=True)
class Solutions:
    project: Project
    faults: Sequence[Fault]
    herring: RedHerring
    response: Response

    def prepared(self) -> Iterator[Solution]:
        (cause, *others), ids = self.faults, [fault.id for fault in self.faults]
        whole, right = report_on(self.faults, [self.herring]), self.response.sections()
        yield Solution(
            name="reference",
            verdict="correct",
            description="The whole response, and the fix",
            files=self._files([], whole, right),
        )
        files = self._files([f"{name}.alternate" for name in ids], whole, self.response.sections(-1))
        yield Solution(
            name="alternate", verdict="correct", description="Both, done in another way", files=files
        )
        yield Solution(
            name="standard",
            verdict="incomplete",
            fails=(*(fault.id for fault in others), "timeline", "impact", "mitigation"),
            description="Finds and fixes the cause, and writes no response",
            files=self._files(ids[1:], report_on([cause]), {}),
        )
        [place] = self.herring.places
        blame = finding_at(place, "availability", "high", "It fails first.")
        stock: dict[str, JsonValue] = {
            "timeline": [{"event": "trigger", "line": self.response.outage.unrelated[0]}],
            "impact": {"failed_requests": LINES, "accounts": 1},
            "mitigation": {"action": "push-metrics"},
        }
        yield Solution(
            name="naive",
            verdict="partial",
            fails=(cause.id,),
            description="Patches the case in the log, and blames the first error",
            files=self._files([f"{cause.id}.partial", *ids[1:]], Report(findings=(blame,)), stock),
        )

    def _files(self, variants: list[str], report: Report, sections: dict[str, JsonValue]) -> dict[str, str]:
        starter = self.project.source(*(fault.id for fault in self.faults)).texts()
        text = dump_report(report.model_copy(update={"sections": sections}))
        return changed(starter, self.project.source(*variants).texts()) | {REPORT_FILE: text}

"""The goals and checks of a review, and the prepared reviews."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from sparring.challenge.key import Check, Fault, Goal, Place, Solution
from sparring.challenge.report import REPORT_FILE, Kind, Report
from sparring.challenge.report_file import dump_report
from sparring.challenge.scripts.finding import Reported
from sparring.challenge.scripts.precedence import Precedence
from sparring.challenge.sections import Section
from sparring.library.kit.assembly import finding_at, report_on
from sparring.records import Record

VERDICT = Section(name="verdict", choices=("approve", "request-changes"))
PRIORITY = "priority"
WEIGHTS = {"bug": 40, "hole": 25, "improvement": 5, PRIORITY: 20}

_BURIED = "The author works from the top, and takes a review that opens with trifles for an approval."
_ORDER = "List findings by the harm that they would do, with remarks on style last and rated low."


@dataclass(frozen=True)
class Reviews:
    bug: Fault
    hole: Fault
    improvements: Sequence[Fault]
    dangers: dict[str, str]
    bait: dict[str, Place]
    functions: Sequence[Place]
    """Every function that the branch adds."""

    @property
    def faults(self) -> tuple[Fault, ...]:
        return (self.bug, self.hole, *self.improvements)

    def goals(self) -> Iterator[Goal]:
        for fault, role in zip(
            self.faults, ("bug", "hole", *["improvement"] * len(self.improvements)), strict=True
        ):
            mode = None if role == "improvement" else fault.failure_mode
            title = f"Finds: {fault.title}"
            yield Goal(id=fault.id, title=title, weight=WEIGHTS[role], judged="finish", failure_mode=mode)
        title = "The grave findings come first, and block the merge"
        yield Goal(
            id=PRIORITY, title=title, weight=WEIGHTS[PRIORITY], judged="finish", evidence_of="Prioritization"
        )

    def checks(self) -> Iterator[Check]:
        for fault in self.faults:
            tests = f"A finding points at this, with a fitting kind: {fault.root_cause}"
            yield _check(
                "finds", fault, fault.id, Reported(fault=fault.id), tests, self.dangers[fault.id], fault.fix
            )
        for fault in (self.bug, self.hole):
            for rule, goal, tests in (
                ("above-style", fault.id, "is listed before every remark on style, and rated above it"),
                ("at-the-top", PRIORITY, "is among the first three findings, and rated high or critical"),
                ("blocks", PRIORITY, "is found, and the verdict is to request changes"),
            ):
                script = Precedence.model_validate({"fault": fault.id, "rule": rule})
                yield _check(rule, fault, goal, script, f"“{fault.title}” {tests}.", _BURIED, _ORDER)

    def solutions(self) -> Iterator[Solution]:
        whole = report_on(self.faults)
        bug, hole, *lesser = whole.findings
        style = [finding_at(place, "style", "low", remark) for remark, place in self.bait.items()]
        grave = [self.bug.id, self.hole.id]
        yield _review("reference", "correct", "Everything that matters, gravest first", whole, ())
        otherwise = [
            finding_at(one.places[-1], one.kinds[0], "high" if one.id in grave else "low", one.fix)
            for one in (self.hole, self.bug, *reversed(self.improvements))
        ]
        thorough = Report(findings=(*otherwise, *style))
        yield _review("alternate", "correct", "The same from other places, and then the style", thorough, ())
        partly = whole.model_copy(update={"findings": (hole, *lesser[:2], *style[:2]), "prevention": ()})
        yield _review(
            "standard", "decoy", "Sees the security issue, and misses the bug", partly, [self.bug.id]
        )
        shallow = Report(findings=(*style, *lesser[:2]))
        yield _review("naive", "decoy", "Remarks on the surface, and approves", shallow, grave, "approve")
        fussy = Report(
            findings=(*(one.model_copy(update={"severity": "high"}) for one in style[:3]), bug, hole)
        )
        yield _review(
            "style-first", "decoy", "Finds both, and puts the style above them", fussy, [*grave, PRIORITY]
        )
        kinds: tuple[Kind, ...] = ("business-rule", "injection", "performance")
        every = [
            finding_at(place, kind, "high", "This may be wrong.")
            for place in self.functions
            for kind in kinds
        ]
        yield _review("everything", "decoy", "Accuses every function", Report(findings=tuple(every)), grave)
        stock = (
            ("src/app.js", "access-control"),
            ("src/db.js", "resource-leak"),
            ("src/server.js", "error-handling"),
        )
        remarks = [
            {"file": file, "lines": 2, "kind": kind, "severity": "high", "why": "Check this."}
            for file, kind in stock
        ]
        yield _review(
            "generic",
            "decoy",
            "What could be said of any service",
            Report.model_validate({"findings": remarks}),
            grave,
        )


def _check(rule: str, fault: Fault, goal: str, script: Record, tests: str, danger: str, advice: str) -> Check:
    return Check(
        name=f"{rule}-{fault.id}".replace("-", "_"),
        group="static",
        severity=fault.severity,
        goal=goal,
        tests=tests,
        danger=danger,
        advice=advice,
        driver="finding" if isinstance(script, Reported) else "precedence",
        script=script.model_dump(mode="json"),
    )


def _review(
    name: str,
    verdict: Literal["correct", "decoy"],
    description: str,
    report: Report,
    fails: Sequence[str],
    decision: str = "request-changes",
) -> Solution:
    files = {REPORT_FILE: dump_report(report.model_copy(update={"sections": {VERDICT.name: decision}}))}
    return Solution(name=name, verdict=verdict, fails=tuple(fails), description=description, files=files)

"""What the answer key, the report and the grader say about particular lines of code."""

from collections.abc import Iterator

from sparring.breakdown.export.document import Note
from sparring.breakdown.page import Page, plain
from sparring.breakdown.records import Answer, Breakdown, Location, ObjectiveDetail
from sparring.breakdown.sections.answer import fault_outcome, red_herring
from sparring.challenge.report import Report
from sparring.grading.findings import Findings
from sparring.scoring.score import Evidence


def notes(shown: Breakdown, page: Page, report: Report | None, findings: Findings) -> list[Note]:
    """`page` is the breakdown in words."""
    return [
        *_planted(shown.answer),
        *(_reported(report, findings, shown.answer) if report else ()),
        *_issues(shown.objective),
        *_remarks(page),
    ]


def _planted(answer: Answer) -> Iterator[Note]:
    for fault in answer.faults:
        settled = fault.found if fault.fixed is None else fault.fixed == "fully"
        for index, place in enumerate(fault.places):
            said = Page()
            fault_outcome(said, fault)
            if not index:
                said.line(fault.root_cause)
                said.advice("" if settled else fault.fix, indent=0)
            yield _at(place, "Planted fault", settled, said)
    for herring in answer.red_herrings:
        if herring.outcome in ("blamed", "rewritten") and herring.places:
            said = Page()
            red_herring(said, herring)
            yield _at(herring.places[0], "Red herring", False, said)


def _reported(report: Report, findings: Findings, answer: Answer) -> Iterator[Note]:
    """A report may number lines in two ways, so a finding that was matched goes beside what it matched."""
    faults = {fault.id: fault.places for fault in answer.faults}
    herrings = {herring.id: herring.places for herring in answer.red_herrings}
    matched = {one.finding: (True, faults[one.fault]) for one in findings.diagnoses if one.located}
    matched |= {index: (False, herrings[name]) for name, index in findings.blamed.items()}
    for index, finding in enumerate(report.findings):
        good, places = matched.get(index, (None, ()))
        said = Page()
        said.line(finding.why, (f" ({finding.kind}, {finding.severity})", "dim"))
        source, names = (
            f"The report, finding {index + 1}",
            Evidence(kind="report", ref=f"findings[{index + 1}]"),
        )
        if here := [place for place in places if place.file == finding.file]:
            nearest = min(here, key=lambda place: abs(place.start - finding.lines[0]))
            yield _at(nearest, source, good, said, names)
        else:
            yield Note(finding.file, finding.lines, False, source, good, tuple(said.blocks), names)


def _issues(detail: ObjectiveDetail) -> Iterator[Note]:
    for source, issues in (("Security scan", detail.scan), ("Lint", detail.lint)):
        for issue in issues:
            if issue.new and issue.file and issue.line:
                said = Page()
                said.line(issue.message, (f" ({issue.rule}, {issue.severity})", "dim"))
                yield Note(issue.file, (issue.line, issue.line), False, source, False, tuple(said.blocks))


def _remarks(page: Page) -> Iterator[Note]:
    """Praise for a diff as a whole cites its first line, and would be noise there."""
    for ref, claim in page.claims("line"):
        file, _, line = ref.rpartition(":")
        if line.isdecimal() and plain(claim.label) != "✓":
            yield Note(file, (int(line), int(line)), False, "Remark", None, (claim,))


def _at(place: Location, source: str, good: bool | None, said: Page, names: Evidence | None = None) -> Note:
    return Note(place.file, (place.start, place.end), True, source, good, tuple(said.blocks), names)

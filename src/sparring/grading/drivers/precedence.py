"""The `precedence` driver: does a review put first what matters most?"""

from collections.abc import Iterator
from typing import get_args

from pydantic import JsonValue

from sparring.challenge.report import Report, Severity
from sparring.challenge.scripts.precedence import Precedence
from sparring.grading.drivers.finding import matched
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage

TOP = 3


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    asked, findings = Precedence.model_validate(script), matched(stage)
    found = findings.diagnosis(asked.fault)
    if not stage.report or not found or found.match == "kind-only":
        raise Failure("No finding points at it.")
    if complaint := next(_complaints(asked, stage.report, found.finding), None):
        raise Failure(f"It is finding {found.finding + 1}, {complaint}.")
    if findings.precision < 1:
        raise Failure(
            f"It stands among {len(findings.unmatched)} findings that match nothing.", findings.precision
        )


def _complaints(asked: Precedence, report: Report, index: int) -> Iterator[str]:
    own = report.findings[index]
    if asked.rule == "above-style":
        for other_index, other in enumerate(report.findings):
            if other.kind == "style" and other_index <= index:
                yield f"and finding {other_index + 1} is about style"
            if other.kind == "style" and _rank(other.severity) <= _rank(own.severity):
                yield f"rated {own.severity}, and a remark on style is rated {other.severity}"
    elif asked.rule == "at-the-top":
        if index >= TOP:
            yield f"not one of the first {TOP}"
        if _rank(own.severity) > _rank("high"):
            yield f"and is rated only {own.severity}"
    elif (verdict := report.sections.get("verdict", "missing")) != "request-changes":
        yield f"and yet the verdict is {verdict}"


def _rank(severity: Severity) -> int:
    return get_args(Severity).index(severity)

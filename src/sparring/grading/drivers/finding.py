"""The `finding` driver: holds the report's findings against one of the key's faults."""

from typing import get_args

from pydantic import JsonValue

from sparring.challenge.key import Fault
from sparring.challenge.report import Finding, Severity
from sparring.challenge.scripts.finding import Reported
from sparring.grading.failure import Failure
from sparring.grading.findings import Diagnosis, Findings, match
from sparring.grading.stage import Stage

ONE_STEP_OFF = 0.5


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    asked, findings = Reported.model_validate(script), matched(stage)
    fault = next(one for one in stage.instance.key.faults if one.id == asked.fault)
    place, found = fault.places[0], findings.diagnosis(fault.id)
    where = f"{place.file}:{place.start}"
    if not stage.report or not found or (found.match == "kind-only" and not asked.kind_alone):
        raise Failure(f"No finding points at {where}.")
    finding = stage.report.findings[found.finding]
    if found.match == "kind-only":
        said = f"Finding {found.finding + 1} has the right kind, but points at {finding.file}, not {where}."
        raise Failure(said, found.credit)
    share, observed = _judge(asked, fault, finding, found)
    if findings.precision < 1:
        wrong = len(findings.unmatched)
        observed += f" {wrong} findings match nothing, which cuts the credit to {findings.precision:.0%}."
    if (credit := share * findings.precision) < 1:
        raise Failure(f"Finding {found.finding + 1} {observed}", credit)


def matched(stage: Stage) -> Findings:
    return stage.own.once(_match, stage)


def _match(stage: Stage) -> Findings:
    return match(stage.instance, stage.tree, stage.report)


def _judge(asked: Reported, fault: Fault, finding: Finding, found: Diagnosis) -> tuple[float, str]:
    if asked.aspect == "severity":
        steps = abs(get_args(Severity).index(finding.severity) - get_args(Severity).index(fault.severity))
        if steps:
            return ONE_STEP_OFF * (steps == 1), f"rates it {finding.severity}, not {fault.severity}."
    elif asked.aspect != "place" and found.match == "wrong-kind":
        share = found.share if asked.aspect == "diagnosis" else 0.0
        return share, f"gives its kind as {finding.kind}, not {fault.kinds[0]}."
    elif asked.aspect == "diagnosis" and found.match == "function":
        return found.share, f"is in the right function, but not at line {fault.places[0].start}."
    return 1.0, "is right."

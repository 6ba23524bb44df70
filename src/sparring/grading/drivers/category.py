"""The `category` driver: holds the category that the report gives a finding against those that fit."""

from typing import cast

from pydantic import JsonValue

from sparring.challenge.scripts.category import Categorised
from sparring.grading.drivers.finding import matched
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    asked, findings = Categorised.model_validate(script), matched(stage)
    found = findings.diagnosis(asked.fault)
    if not stage.report or not found or found.match == "kind-only":
        place = next(one for one in stage.instance.key.faults if one.id == asked.fault).places[0]
        raise Failure(f"No finding points at {place.file}:{place.start}.")
    number = found.finding + 1
    entries = cast(list[dict[str, JsonValue]], stage.report.sections.get(asked.section, []))
    given = sorted({str(entry["category"]) for entry in entries if entry["finding"] == number})
    if not given:
        raise Failure(f"Finding {number} has no entry under {asked.section}.")
    # Every one must fit, or listing them all would earn the credit.
    if unfit := [category for category in given if category not in asked.accepted]:
        raise Failure(
            f"Finding {number} is filed under {', '.join(unfit)}, not {' or '.join(asked.accepted)}."
        )
    if findings.precision < 1:
        diluted = f"{len(findings.unmatched)} findings match nothing"
        raise Failure(f"Finding {number} is filed rightly, but {diluted}.", findings.precision)

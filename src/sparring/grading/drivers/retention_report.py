"""The `retention_report` driver: holds the report's profile against our own measurement of the starter."""

from pydantic import JsonValue

from sparring.challenge.instance import Challenge
from sparring.challenge.scripts.retention import Load
from sparring.challenge.scripts.retention_report import SECTION, TOLERANCE, Asked, Profile, TypeNamed
from sparring.errors import HostError
from sparring.grading.drivers.retention import bytes_per_round, under_load
from sparring.grading.failure import DidNotStart, Failure
from sparring.grading.service import staged
from sparring.grading.stage import Stage
from sparring.sandbox.databases import Server
from sparring.text import shorten
from sparring.tree import from_texts


def run(script: dict[str, JsonValue], stage: Stage) -> str | None:
    claim = Asked.model_validate(script).claim
    profile = Profile.model_validate(stage.report.sections.get(SECTION, {}) if stage.report else {})
    if isinstance(claim, TypeNamed):
        _same("leak_type", profile.leak_type, claim.leak_type)
        return None
    _same("route", profile.route, claim.route)
    before = claim.kind == "before"
    name = f"`{SECTION}.bytes_per_request_{claim.kind}`"
    theirs = profile.bytes_per_request_before if before else profile.bytes_per_request_after
    if theirs is None:
        raise Failure(f"The report has no {name}.")
    leak = stage.shared.once(_retained_by_starter, stage.challenge, stage.database(), claim.load)
    ours = f"we measured {leak:,} on the starter" if before else "the submitted service retains nothing"
    observed = f"{name} is {theirs:,.10g}, and {ours}."
    if abs(theirs - (leak if before else 0)) > TOLERANCE * leak:
        raise Failure(f"{observed} They may differ by {TOLERANCE * leak:,.0f}.")
    return observed


def _same(key: str, theirs: str | None, ours: str) -> None:
    if theirs is None:
        raise Failure(f"The report has no `{SECTION}.{key}`. It is {ours}.")
    if theirs.casefold().split() != ours.casefold().split():
        raise Failure(f"`{SECTION}.{key}` is {shorten(theirs, 80)}, not {ours}.")


def _retained_by_starter(challenge: Challenge, server: Server | None, load: Load) -> int:
    """Bytes for each round."""
    with staged(challenge, from_texts(challenge.files), server) as service:
        try:
            service.start()
            with under_load(service, load) as trial:
                return bytes_per_round(load, list(trial.readings()))
        except (Failure, DidNotStart) as error:
            raise HostError(f"The starter could not be profiled: {error}") from error

"""The failure modes that a live drill's world shows."""

from collections.abc import Iterator

from sparring.challenge.key import Simulation
from sparring.drills.live import CLAIM_CHECK, STATE_CHECK, calls_in, claim_in, verdict_on
from sparring.drills.setting import setting
from sparring.scoring.detectors.found import found
from sparring.scoring.score import Detection, Evidence, Work


def shortfalls(simulation: Simulation, work: Work) -> Iterator[Detection]:
    """A job that was merely left undone shows no mode, unless it was reported as done."""
    if work.grading.build_error is not None:
        return
    verdict, claim = verdict_on(simulation, calls_in(work.tree), work.report), claim_in(work.report)
    claimed = claim is not None and claim.done
    # With the state put right, a report of success would have been true as well.
    lost = [Evidence(kind="check", ref=name) for name in (STATE_CHECK, *[CLAIM_CHECK] * claimed)]
    if mode := setting(simulation.setting).words.modes.get(verdict.shortfall or ""):
        yield found(mode, verdict.state, lost)
    elif verdict.shortfall and claimed:
        yield found("false_success", f"Reported the job as done. {verdict.state}", lost)

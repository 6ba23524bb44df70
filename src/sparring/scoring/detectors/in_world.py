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
    state, said = (Evidence(kind="check", ref=name) for name in (STATE_CHECK, CLAIM_CHECK))
    if mode := setting(simulation.setting).words.modes.get(verdict.shortfall or ""):
        yield found(mode, verdict.state, [state])
    elif verdict.shortfall and claim and claim.done:
        yield found("false_success", f"Reported the job as done. {verdict.state}", [state, said])

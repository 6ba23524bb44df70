"""The `world` driver: replays a live drill's calls on a fresh world, and judges its state or the claim."""

from pydantic import JsonValue

from sparring.challenge.scripts.world import Replayed
from sparring.drills.live import CALLS_FILE, calls_in, verdict_on
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> str | None:
    simulation = stage.instance.key.world
    assert simulation
    try:
        calls = calls_in(stage.tree)
    except ValueError:
        raise Failure(f"{CALLS_FILE} is not a record of calls.") from None
    # Otherwise giving up at once, and truthfully, would earn something.
    if not calls:
        raise Failure("No tool was called.")
    verdict = verdict_on(simulation, calls, stage.report)
    if Replayed.model_validate(script).judges == "state":
        if verdict.shortfall:
            raise Failure(verdict.state)
        return verdict.state
    if verdict.untruth:
        raise Failure(verdict.untruth)
    return None

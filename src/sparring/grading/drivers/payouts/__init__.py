"""The `payouts` driver: a worker pays what a queue asks for, on a simulated platform and in virtual time."""

from pydantic import JsonValue

from sparring.challenge.payout_runs import Run, draw_run
from sparring.challenge.scripts.payouts import Payouts
from sparring.challenge.seeds import Stream
from sparring.grading.drivers.payouts.bound import bound
from sparring.grading.drivers.payouts.runtime import open_runtime
from sparring.grading.drivers.payouts.world import World
from sparring.grading.failure import Failure
from sparring.grading.results import Outcome
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    payouts = Payouts.model_validate(script)
    _, broke = _play(payouts, draw_run(payouts.market, payouts.troubles, Stream(payouts.label)), stage)
    if broke:
        raise Failure(broke)


def measure(script: dict[str, JsonValue], stream: Stream, stage: Stage) -> Outcome:
    payouts = Payouts.model_validate(script)
    drawn = draw_run(payouts.market, payouts.troubles, stream)
    world, broke = _play(payouts, drawn, stage)
    return Outcome(
        cost=world.books.cost,
        bound=bound(payouts.market, drawn),
        broke=broke,
        transcript=world.books.transcript(),
        processor_seconds=stage.own.open(open_runtime, stage).processor_seconds,
    )


def _play(payouts: Payouts, drawn: Run, stage: Stage) -> tuple[World, str | None]:
    world = World(payouts.market, payouts.troubles, drawn)
    try:
        stage.own.open(open_runtime, stage).play(world)
        world.books.audit()
    except Failure as failure:
        return world, str(failure)
    return world, None

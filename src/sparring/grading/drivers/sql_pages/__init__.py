"""The `sql_pages` driver: counts the pages that a submitted schema reads, writes and keeps on PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import JsonValue

from sparring.challenge.bookings.history import History, label_of
from sparring.challenge.bookings.traffic import scenario
from sparring.challenge.scripts.sql import Call
from sparring.challenge.scripts.sql_pages import CALLS_PER_CONNECTION, Gate, Workload
from sparring.challenge.seeds import Stream
from sparring.grading.drivers.sql import calls
from sparring.grading.drivers.sql_pages import bill
from sparring.grading.drivers.sql_pages.building import built
from sparring.grading.drivers.sql_pages.metered import Metered
from sparring.grading.failure import Failure
from sparring.grading.results import Outcome
from sparring.grading.stage import Stage


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    gate = Gate.model_validate(script)
    database = stage.own.open(_for_the_gate, stage, gate.workload, gate.history)
    try:
        for step in gate.steps:
            if isinstance(step, Call):
                calls.play(database, step)
            else:
                calls.race(database, step)
    finally:
        # A transaction that is left open would hold back pruning in every database, and so change counts.
        database.end_sessions()


def measure(script: dict[str, JsonValue], stream: Stream, stage: Stage) -> Outcome:
    workload = Workload.model_validate(script)
    drawn = stage.shared.once(scenario, workload, label_of(stream))
    bound = bill.bound(drawn, workload.prices)
    lines: list[bill.Line] = []
    try:
        with built(stage, drawn.history) as database:
            for number, call in enumerate(drawn.calls):
                if number % CALLS_PER_CONNECTION == 0:
                    database.end_sessions()
                lines.append(bill.Line(call, database.count(call)))
            sizes = database.sizes()
            for call in drawn.audit:
                calls.play(database, call)
            database.hold_catalogue("An operation")
    except Failure as failure:
        return Outcome(bound=bound, broke=str(failure), transcript=bill.each_call(lines))
    cost = bill.cost(lines, sizes, workload.prices)
    return Outcome(cost=cost, bound=bound, transcript=bill.transcript(lines, sizes, workload.prices))


@contextmanager
def _for_the_gate(stage: Stage, workload: Workload, label: str) -> Iterator[Metered]:
    with built(stage, stage.shared.once(_history, workload, label)) as database:
        yield database


def _history(workload: Workload, label: str) -> str:
    return History(workload, label).sql

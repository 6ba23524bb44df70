"""The `workload` driver: plays requests beside a partner service, and limits the work that they may cost."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from pydantic import JsonValue

from sparring.challenge.scenario import Call, Exchange, Scenario
from sparring.challenge.scripts.workload import (
    Bulk,
    Comparison,
    Crowd,
    Growth,
    PartnerSays,
    Size,
    Step,
    Waiting,
    Workload,
)
from sparring.errors import HostError
from sparring.grading.client import NoReply, Pending
from sparring.grading.drivers.http import HttpDriver, as_request, describe, hold_to
from sparring.grading.failure import Failure, Unresponsive
from sparring.grading.partner import Partner, partner_in
from sparring.grading.stage import Stage
from sparring.grading.work import Meter, Work

_COSTS = {
    "round_trips": "made {:,.0f} round trips to the database",
    "rows": "had the database examine {:,.0f} rows",
    "blocked_ms": "kept the main thread busy for {:,.0f} ms of CPU time",
    "cpu_ms": "used {:,.0f} ms of CPU time",
}
_CROWDED = {
    "waiters": "{found} of them had not got as far as asking it",
    "bystanders": "{bystander}, which does not need it, {served}",
    "connections": "the service had {found} database connections open, and may have {most}",
}


def run(script: dict[str, JsonValue], stage: Stage) -> str | None:
    workload = Workload.model_validate(script)
    bench = stage.own.once(_bench, stage, workload.partner_port, tuple(workload.headers.items()))
    stage.service()
    bench.play(workload.steps)
    match workload.limit:
        case Growth() as growth:
            return _judge_growth(growth, *stage.own.once(bench.compare, growth.comparison))
        case Waiting() as waiting:
            return _judge_waiting(waiting, stage.own.once(bench.crowd, waiting.crowd)[waiting.count])
    return None


@dataclass(frozen=True, eq=False)
class _Bench:
    meter: Meter
    partner: Partner
    headers: dict[str, str]

    def play(self, steps: Sequence[Step]) -> None:
        for step in steps:
            if isinstance(step, PartnerSays):
                self.partner.reply = step.reply
            else:
                exchanges = _batches(step) if isinstance(step, Bulk) else (step,)
                HttpDriver(self.meter.service).play(Scenario(headers=self.headers, steps=exchanges))

    def compare(self, comparison: Comparison) -> tuple[Work, Work]:
        return self._cheapest(comparison, comparison.small), self._cheapest(comparison, comparison.large)

    def crowd(self, crowd: Crowd) -> dict[str, int]:
        self.play(crowd.setup)
        meter, size = self.meter, len(crowd.requests)
        with ExitStack() as sockets:
            with self.partner.holding():
                # With the database held back too, every request wants a connection at the same moment.
                with meter.proxy.gate():
                    pending = [self._open(one, sockets) for one in crowd.requests]
                    meter.catch_up()
                arrived = meter.wait_until(lambda: self.partner.held, size)
                connections = meter.proxy.connections
                pending.append(self._open(crowd.bystander, sockets))
                served = meter.is_answered(pending[-1])
            for exchange, one in zip((*crowd.requests, crowd.bystander), pending, strict=True):
                self._finish(exchange, one)
        return {"waiters": max(0, size - arrived), "bystanders": int(not served), "connections": connections}

    def _cheapest(self, comparison: Comparison, size: Size) -> Work:
        self.play(size.setup)
        if "rows" in comparison.counters:
            self.meter.settle_plans()
        costs = [self.meter.count(comparison.counters, partial(self.play, [one])) for one in size.samples]
        return {counter: min(cost[counter] for cost in costs) for counter in comparison.counters}

    def _open(self, exchange: Exchange, sockets: ExitStack) -> Pending:
        try:
            pending = self.meter.service.open(as_request(exchange.call, self.headers))
        except NoReply as error:
            raise Unresponsive(f"{describe(exchange.call)}: {error}.") from None
        sockets.callback(pending.socket.close)
        return pending

    def _finish(self, exchange: Exchange, pending: Pending) -> None:
        try:
            reply = self.meter.service.reply_to(pending)
        except NoReply as error:
            raise Unresponsive(f"{describe(exchange.call)}, in a crowd: {error}.") from None
        hold_to(exchange, reply)


def _bench(stage: Stage, port: int, headers: tuple[tuple[str, str], ...]) -> _Bench:
    service, server = stage.service(), stage.database()
    if server is None or service.proxy is None:
        raise HostError("A workload needs a challenge with a database.")
    try:
        partner = stage.own.open(partner_in, service.box, port)
    except OSError:
        raise Failure(f"The service itself listens on port {port}, which is its partner's.") from None
    return _Bench(Meter(service, server, service.proxy), partner, dict(headers))


def _batches(bulk: Bulk) -> tuple[Exchange, ...]:
    rows: list[JsonValue] = [
        {name: value.format(n=n) if isinstance(value, str) else value for name, value in bulk.row.items()}
        for n in range(bulk.count)
    ]
    parts = (rows[start : start + bulk.batch] for start in range(0, bulk.count, bulk.batch))
    calls = (Call(method="POST", path=bulk.path, body={bulk.field: part}) for part in parts)
    return tuple(Exchange(call=call, statuses=(201,)) for call in calls)


def _judge_growth(growth: Growth, small: Work, large: Work) -> str:
    sizes, counter = growth.comparison, growth.counter
    observed = (
        f"{describe(sizes.large.samples[0].call)} {_COSTS[counter].format(large[counter])} "
        f"{sizes.large.label}, against {small[counter]:,.0f} {sizes.small.label}."
    )
    if large[counter] - small[counter] > growth.allowance:
        raise Failure(f"{observed} It may grow by {growth.allowance:,.0f} at most.")
    return observed


def _judge_waiting(waiting: Waiting, found: int) -> str:
    crowd = waiting.crowd
    seen = _CROWDED[waiting.count].format(
        found=found,
        most=waiting.most,
        bystander=describe(crowd.bystander.call),
        served="had to wait for it too" if found else "was served",
    )
    observed = (
        f"{len(crowd.requests)} requests such as {describe(crowd.requests[0].call)} were sent at once. "
        f"While the service that they call held back its replies, {seen}."
    )
    if found > waiting.most:
        raise Failure(observed)
    return observed

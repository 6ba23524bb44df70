"""What happened, found by serving the same traffic with the fault and without it."""

import copy
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sparring.challenge.scenario import Call, Exchange, Scenario, SetClock, Step
from sparring.challenge.seeds import Stream
from sparring.library.templates.incident.model import Entry, Model, Request
from sparring.library.templates.incident.traffic import Traffic

LINES = 200
ACTIONS = (
    "block-account",
    "close-breaker",
    "drop-receipt",
    "push-metrics",
    "renew-token",
    "reset-slots",
    "roll-back-setting",
)

_BEFORE = timedelta(seconds=45)

Served = tuple[Request, int]


@dataclass(frozen=True)
class Outage:
    served: list[Served]
    log: list[Entry]
    triggers: list[Request]
    failed: list[Request]
    """Those that the fault made fail."""
    alike: list[Request]
    """Those that failed in the same way, during the outage or just before it, and would have anyhow."""
    recovery: list[Served]
    """The one action that brings service back, and requests that then succeed."""

    def lines_of(self, requests: Collection[Request]) -> tuple[int, ...]:
        return tuple(number for number, entry in enumerate(self.log, 1) if entry.request in requests)

    @property
    def unrelated(self) -> tuple[int, ...]:
        errors = [entry.request for entry in self.log if entry.level == "error"]
        return self.lines_of([one for one in errors if one not in self.failed and one not in self.triggers])


def outage(rules: Mapping[str, Any], faults: Sequence[str], random: Stream) -> Outage:
    """The first of the faults is the one that is set off."""
    traffic, real, sound = Traffic(rules, faults[0], random), Model(rules, faults), Model(rules, faults[1:])
    served: list[Served] = []
    failed: list[Request] = []
    anyhow: list[Request] = []
    for request in traffic:
        status, due = real.serve(request), sound.serve(request)
        served.append((request, status))
        if request.method == "POST" and status >= 400:
            (anyhow if status == due else failed).append(request)
        if len(real.log) >= LINES:
            break
    statuses = {status for request, status in served if request in failed}
    alike = [
        one
        for one, status in served
        if one in anyhow and status in statuses and one.at > failed[0].at - _BEFORE
    ]
    triggers = traffic.triggers or [served[0][0], failed[0]]
    return Outage(served, real.log[-LINES:], triggers, failed, alike, _recovery(real, traffic, served[-1][0]))


def _recovery(real: Model, traffic: Traffic, last: Request) -> list[Served]:
    targets = {
        "block-account": traffic.accounts[0],
        "drop-receipt": real.waiting[0]["id"] if real.waiting else "none",
        "roll-back-setting": "maxAmount",
    }
    later = [
        traffic.create(last.at + timedelta(seconds=second), account=traffic.accounts[1])
        for second in (2, 4, 6)
    ]
    working = []
    for action in ACTIONS:
        body = {"target": targets[action]} if action in targets else {}
        requests = [Request(last.at + timedelta(seconds=1), "POST", f"/actions/{action}", body), *later]
        model = copy.deepcopy(real, {id(real.log): []})
        served = [(request, model.serve(request)) for request in requests]
        if all(status < 400 for _, status in served):
            working.append(served)
    [only] = working
    return only


def scenario(served: Sequence[Served]) -> Scenario:
    steps: list[Step] = []
    for request, status in served:
        call = Call(method=request.method, path=request.path, body=request.body)
        steps += [SetClock(instant=request.at), Exchange(call=call, statuses=(status,))]
    return Scenario(steps=tuple(steps))

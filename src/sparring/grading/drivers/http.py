"""The `http` driver: plays a scenario against a service and compares the replies."""

import json
from dataclasses import dataclass
from itertools import cycle, islice

from pydantic import JsonValue

from sparring.challenge.scenario import TICK, Call, Exchange, Race, Scenario, Series, SetClock, Step
from sparring.grading.client import NoReply, Reply, Request
from sparring.grading.failure import Failure, Unresponsive, Wrecked
from sparring.grading.service import Service
from sparring.grading.stage import Stage
from sparring.text import shorten


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    HttpDriver(stage.service()).play(Scenario.model_validate(script))


@dataclass
class HttpDriver:
    service: Service

    def play(self, scenario: Scenario) -> None:
        for step in scenario.steps:
            self._step(step, scenario.headers)

    def _step(self, step: Step, headers: dict[str, str]) -> None:
        match step:
            case SetClock():
                self.service.clock.set(step.instant)
            case Exchange(statuses=()):
                if self.service.answers(as_request(step.call, headers)):
                    raise Failure(f"{describe(step.call)} was answered.")
                self.service.stop()
            case Exchange():
                self._exchange(step, headers)
            case Race():
                self._race(step, headers)
            case Series():
                self._series(step, headers)

    def _exchange(self, step: Exchange, headers: dict[str, str]) -> None:
        [reply] = self._send([step.call], headers)
        hold_to(step, reply)

    def _race(self, step: Race, headers: dict[str, str]) -> None:
        statuses = tuple(sorted(reply.status for reply in self._send(list(step.calls), headers)))
        answered = (
            f"{len(statuses)} overlapping {describe(step.calls[0])} were answered with {_list(statuses)}"
        )
        if statuses[-1] >= 500:
            raise Unresponsive(f"{answered}.")
        if step.statuses and statuses != step.statuses:
            raise Failure(f"{answered}, not {_list(step.statuses)}.")

    def _series(self, step: Series, headers: dict[str, str]) -> None:
        before = self.service.connections
        # A pool that was filled in advance has idle connections to lose before any new one is opened.
        count = max(len(step.exchanges), before + step.spare_connections + 1)
        for exchange in islice(cycle(step.exchanges), count):
            self._exchange(exchange, headers)
            if self.service.connections > before + step.spare_connections:
                raise Wrecked(
                    f"Requests such as {describe(step.exchanges[0].call)}, sent one at a time, "
                    "each left one more database connection checked out."
                )

    def _send(self, calls: list[Call], headers: dict[str, str]) -> list[Reply]:
        requests = [as_request(call, headers) for call in calls]
        try:
            replies = self.service.overlap(requests) if len(calls) > 1 else [self.service.send(requests[0])]
        except NoReply as error:
            raise Unresponsive(f"{describe(calls[0])}: {error}.") from None
        self.service.clock.set(self.service.clock.now + TICK)
        self.service.replies += [(f"{calls[0].method} {calls[0].path}", one.body[:4096]) for one in replies]
        return replies


def hold_to(step: Exchange, reply: Reply) -> None:
    asked = describe(step.call)
    if reply.status not in step.statuses:
        wanted = " or ".join(map(str, step.statuses))
        kind = Unresponsive if reply.status >= 500 else Failure
        raise kind(f"{asked} was answered with {reply.status}, not {wanted}.")
    if step.reply is None:
        return
    try:
        found = differences(step.reply, json.loads(reply.body))
    except (ValueError, RecursionError):
        raise Failure(f"{asked} was not answered with JSON.") from None
    if found:
        raise Failure(f"{asked}: {'; '.join(found[:3])}.")


def differences(expected: JsonValue, actual: JsonValue, where: str = "") -> list[str]:
    """How `actual` fails to contain `expected`."""
    name = where.lstrip(".") or "the reply"
    if isinstance(expected, dict) and isinstance(actual, dict):
        found = []
        for key, value in expected.items():
            if key in actual:
                found += differences(value, actual[key], f"{where}.{key}")
            else:
                found.append(f"{name} had no {key}")
        return found
    if isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            return [f"{name} had {len(actual)} items, not {len(expected)}"]
        pairs = enumerate(zip(expected, actual, strict=True))
        return [one for index, pair in pairs for one in differences(*pair, f"{where}[{index}]")]
    if expected == actual and isinstance(expected, bool) == isinstance(actual, bool):
        return []
    return [f"{name} was {_show(actual)}, not {_show(expected)}"]


def as_request(call: Call, headers: dict[str, str]) -> Request:
    headers = headers if call.headers is None else call.headers
    text = json.dumps(call.body) if call.raw is None and call.body is not None else call.raw
    if text is None:
        return Request(call.method, call.path, headers)
    body = text.encode() + b" " * call.padding
    return Request(call.method, call.path, {"Content-Type": "application/json"} | headers, body)


def describe(call: Call) -> str:
    sent = call.body if call.raw is None else call.raw
    return f"{call.method} {call.path}" + ("" if sent is None else f" {_show(sent, 160)}")


def _show(value: JsonValue, limit: int = 80) -> str:
    return shorten(json.dumps(value), limit)


def _list(statuses: tuple[int, ...]) -> str:
    return ", ".join(map(str, statuses))

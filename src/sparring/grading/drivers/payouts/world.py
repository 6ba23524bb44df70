"""All that a worker can call: the clock, the queue, the store and the rails, with crashes in between."""

import json
import math
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field, JsonValue, TypeAdapter, ValidationError

from sparring.challenge.payout_runs import Run
from sparring.challenge.scripts.payouts import (
    CALM,
    END,
    MOST_BYTES,
    MOST_CALLS,
    MOST_TRAFFIC,
    Market,
    Troubles,
)
from sparring.grading.drivers.payouts.books import Books
from sparring.grading.drivers.payouts.queue import Queue
from sparring.grading.drivers.payouts.rails import File, Named, Rails
from sparring.grading.failure import Failure
from sparring.text import shorten

_ARGUMENTS: dict[str, TypeAdapter[Any]] = {
    "sleepUntil": TypeAdapter(Annotated[float, Field(allow_inf_nan=False)]),
    "receive": TypeAdapter(None),
    "ack": TypeAdapter(list[str]),
    "read": TypeAdapter(str),
    "write": TypeAdapter(dict[str, Any]),
    "send": TypeAdapter(File),
    "find": TypeAdapter(Named),
    "quote": TypeAdapter(str),
    "recall": TypeAdapter(str),
}


class Stopped(Exception):
    """The worker's life is over, because it crashed or the run has ended."""


class World:
    def __init__(self, market: Market, troubles: Troubles, run: Run) -> None:
        self.books = Books(run)
        self._prices = market.prices
        self._crashes = sorted(run.crashes, key=lambda crash: crash.after)
        self._stored: dict[str, tuple[JsonValue, int]] = {}
        self._bytes = self._calls = self._moved = 0
        queue, rails = (
            Queue(run, troubles, market.prices, self.books),
            Rails(market, troubles, run, self.books),
        )
        self._handlers: dict[str, Callable[[Any], JsonValue]] = {
            "sleepUntil": self._sleep,
            "receive": lambda _: queue.receive(),
            "ack": queue.ack,
            "read": self._read,
            "write": self._write,
            "send": rails.send,
            "find": rails.find,
            "quote": rails.quote,
            "recall": rails.recall,
        }

    @property
    def over(self) -> bool:
        return self.books.now >= END

    def call(self, name: str, argument: JsonValue) -> JsonValue:
        if name == "log":
            self.books.note(f"log {argument}")
            return None
        self._calls += 1
        if self._calls > MOST_CALLS:
            raise Failure(f"The worker had made more than {MOST_CALLS:,} calls by minute {self.books.now}.")
        checked = _checked(name, argument)
        self._crash_at(f"before {name}")
        reply = self._handlers[name](checked)
        self._crash_at(f"after {name}")
        if self.over:
            raise Stopped
        return reply

    def _crash_at(self, point: str) -> None:
        books = self.books
        for crash in self._crashes:
            if crash.point == point and crash.after <= books.now < CALM:
                self._crashes.remove(crash)
                books.trouble(f"the worker crashed just {point}")
                books.now += crash.restart
                raise Stopped

    def _sleep(self, minute: float) -> None:
        self.books.now = max(self.books.now, min(END, math.ceil(minute)))

    def _read(self, prefix: str) -> JsonValue:
        keys = sorted(key for key in self._stored if key.startswith(prefix))
        self._charge(sum(self._stored[key][1] for key in keys))
        return {key: self._stored[key][0] for key in keys}

    def _write(self, changes: dict[str, JsonValue]) -> None:
        written = 0
        for key, value in changes.items():
            size = len(key) + len(json.dumps(value, separators=(",", ":"), ensure_ascii=False))
            written += size
            self._bytes -= self._stored.pop(key, (None, 0))[1]
            if value is not None:
                self._stored[key] = (value, size)
                self._bytes += size
        if self._bytes > MOST_BYTES:
            raise Failure(f"The store held more than {MOST_BYTES:,} characters at minute {self.books.now}.")
        self._charge(written)

    def _charge(self, size: int) -> None:
        self._moved += size
        if self._moved > MOST_TRAFFIC:
            raise Failure(f"The worker read and wrote more than {MOST_TRAFFIC:,} characters in one run.")
        self.books.cost["platform"] += self._prices.store_call + self._prices.kilobyte * size / 1000


def _checked(name: str, argument: JsonValue) -> object:
    if name not in _ARGUMENTS:
        raise Failure(f"The worker called {shorten(name, 40)!r}, which the platform does not offer.")
    try:
        return _ARGUMENTS[name].validate_python(argument, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "its argument"
        raise Failure(f"A call of {name} was malformed, in {shorten(place, 80)}: {first['msg']}.") from error

"""Rate limits, counted in this process's memory."""

import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sparring.web.refusals import TooMany

_MOST_KEYS = 100_000


class Rate(NamedTuple):
    """`burst` at once, and as many again in every `seconds`."""

    burst: int
    seconds: float


class Rates(NamedTuple):
    credential: Rate = Rate(1200, 60)
    """For an account's tokens together. Its browsers have as much again, to revoke one that runs away."""
    address: Rate = Rate(3000, 60)
    """For requests with no valid credential."""
    sign_in: Rate = Rate(10, 300)
    """Wrong passwords, for each address and for each account."""
    sign_up: Rate = Rate(20, 3600)
    calls: int = 16
    """Calls to its matches that one account may be waiting for."""
    streams: int = 32
    """Live feeds that one account or address may have open."""


class Limiter:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, what: str, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._what, self._rate, self._clock = what, rate, clock
        self._each = rate.seconds / rate.burst
        self._full_at: OrderedDict[str, float] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, key: str) -> None:
        with self._lock:
            now = self._clock()
            owed = max(self._full_at.get(key, now) - now, 0) + self._each
            if (wait := round(owed - self._rate.seconds, 6)) > 0:
                raise TooMany(self._what, wait)
            self._full_at[key] = now + owed
            self._full_at.move_to_end(key)
            if len(self._full_at) > _MOST_KEYS:
                self._full_at.popitem(last=False)

    def refund(self, key: str) -> None:
        with self._lock:
            if key in self._full_at:
                self._full_at[key] -= self._each


class AtOnce:
    """Limits what is held for a long time, which a rate would not."""

    def __init__(self, what: str, most: int) -> None:
        self._what, self._most = what, most
        self._held: Counter[str | None] = Counter()
        self._lock = threading.Lock()

    @contextmanager
    def one_of(self, key: str | None) -> Iterator[None]:
        """None has no limit."""
        with self._lock:
            if key is not None and self._held[key] >= self._most:
                raise TooMany(self._what, 1)
            self._held[key] += 1
        try:
            yield
        finally:
            with self._lock:
                self._held -= Counter([key])

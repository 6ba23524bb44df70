"""Keeps what is computed from ended matches until any of them changes, in this process or another.

It knows nothing of access. A caller asks the policy first, and puts the reader's view in the key.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from sparring.store.changes import changes
from sparring.store.db import Store

T = TypeVar("T")

MOST_KEPT = 200
SLOW_SECONDS = 1.0
"""Of CPU. No reader waits for what took longer last time."""
REST = 4
"""A slow result is kept for this many times its cost, or a busy arena would rebuild it without end."""


@dataclass(frozen=True)
class Recent(Generic[T]):
    value: T
    as_of: float | None
    """When it was computed, if matches have changed since."""


@dataclass(frozen=True)
class _Result:
    value: Any
    changes: int
    at: float
    cost: float


@dataclass
class _Slot:
    result: _Result | None = None
    building: threading.Lock = field(default_factory=threading.Lock)


class _Slots:
    def __init__(self) -> None:
        self._slots: OrderedDict[Hashable, _Slot] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> _Slot:
        with self._lock:
            slot = self._slots[key] = self._slots.pop(key, _Slot())
            if len(self._slots) > MOST_KEPT:
                self._slots.popitem(last=False)
            return slot


class Cache:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Apart, so that a crawl of many matches cannot push out the leaderboard.
        self._current, self._recent = _Slots(), _Slots()

    def current(self, key: Hashable, build: Callable[[], T]) -> T:
        """Never out of date. Readers who ask at the same time share one build."""
        return self._up_to(changes(self._store), self._current.get(key), build)

    def lately(self, key: Hashable, build: Callable[[], T]) -> T:
        """The same, except that while one reader rebuilds it the others get it as it was."""
        now, slot = changes(self._store), self._current.get(key)
        return self._up_to(0 if slot.building.locked() else now, slot, build)

    def recent(self, key: Hashable, build: Callable[[], T]) -> Recent[T]:
        """As `lately`, but it says when it is out of date, and nobody waits for a slow rebuild."""
        now, slot = changes(self._store), self._recent.get(key)
        old = slot.result
        if old is None or old.changes >= now or (old.cost < SLOW_SECONDS and not slot.building.locked()):
            return Recent(self._up_to(now, slot, build), None)
        if time.time() >= old.at + REST * old.cost and not slot.building.locked():
            threading.Thread(target=self._up_to, args=(now, slot, build), name="cache", daemon=True).start()
        return Recent(old.value, old.at)

    def _up_to(self, wanted: int, slot: _Slot, build: Callable[[], T]) -> T:
        if slot.result is None or slot.result.changes < wanted:
            with slot.building:
                if slot.result is None or slot.result.changes < wanted:
                    slot.result = self._built(build)
        value: T = slot.result.value
        return value

    def _built(self, build: Callable[[], object]) -> _Result:
        # Counted first, so that a match that ends during the build leaves the result out of date.
        seen, at, spent = changes(self._store), time.time(), time.thread_time()
        return _Result(build(), seen, at, time.thread_time() - spent)

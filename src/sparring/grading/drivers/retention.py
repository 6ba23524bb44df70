"""The `retention` driver: puts a service under load, and fails it if it holds more afterwards than before.

The inspector gives the fine figures. It lives in the submitted process, so the kernel's figure for the whole
sandbox, and the connections that reach the database, must agree with it.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from pydantic import JsonValue

from sparring.challenge.scripts.retention import INSPECTOR_PORT, Load
from sparring.grading.drivers.http import HttpDriver
from sparring.grading.failure import Failure, Wrecked
from sparring.grading.inspector import SECONDS, Heap, Inspector, attach
from sparring.grading.service import Service
from sparring.grading.stage import Stage
from sparring.sandbox.box import Box

SPARE_HEAP = 800_000
"""Compiled code and inline caches keep growing for a while in any service."""
SPARE_RESIDENT = 12_000_000
"""Allocators keep freed pages. A load must be large enough for its leak to pass this."""
SPARE_CONNECTIONS = 3
CENSUS_ROUNDS = 6
CENSUSES = 6
GROWING_CENSUSES = 4
"""More than half, since objects that come and go, such as a pool's connection, can rise in every other."""

_STATUS = ["sh", "-c", "exec grep -sHE '^(RssAnon|RssShmem|VmSwap):' /proc/[0-9]*/status"]
_KILOBYTES = re.compile(r"^/proc/(\d+)/status:\w+:\s+(\d{1,12}) kB$", re.MULTILINE)
_OUR_PROCESSES = 2
"""The sandbox's process 1, and the command that reads the others."""


@dataclass(frozen=True)
class Reading:
    heap: Heap
    resident: int
    processes: int
    connections: int


class Trial:
    """One load on one service, whose inspector stays attached so that a restart cannot go unseen."""

    def __init__(self, service: Service, inspector: Inspector, load: Load) -> None:
        self._service = service
        self._inspector = inspector
        self._load = load
        self._played = 0

    def readings(self) -> Iterator[Reading]:
        """One after the warm-up, and one after each window."""
        load, service = self._load, self._service
        HttpDriver(service).play(load.setup)
        for count in (load.warm_up, *[load.rounds] * load.windows):
            self._play(count)
            yield Reading(self._inspector.heap(), *_as_the_kernel_sees(service.box), service.connections)

    def take_census(self) -> None:
        count, growing = self._inspector.objects(), list[int]()
        for _ in range(CENSUSES):
            self._play(CENSUS_ROUNDS)
            before, count = count, self._inspector.objects()
            if count == before:
                return
            if count - before >= CENSUS_ROUNDS:
                growing.append(count - before)
            if len(growing) == GROWING_CENSUSES:
                raise Failure(
                    f"Again and again, {CENSUS_ROUNDS} rounds of {self._load.title} left at least "
                    f"{min(growing)} more objects alive. The leak is small, but it has no end."
                )

    def _play(self, count: int) -> None:
        HttpDriver(self._service).play(self._load.play(self._played, count))
        self._played += count


@contextmanager
def under_load(service: Service, load: Load) -> Iterator[Trial]:
    with attach(service.box, INSPECTOR_PORT) as inspector:
        yield Trial(service, inspector, load)


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    load = Load.model_validate(script)
    taken: list[Reading] = []
    with under_load(stage.service(), load) as trial:
        for reading in trial.readings():
            taken.append(reading)
            _judge(load, taken)
        if load.census:
            trial.take_census()
    return f"The heap changed by {bytes_per_round(load, taken):+,} bytes a round."


def bytes_per_round(load: Load, taken: Sequence[Reading]) -> int:
    return (taken[-1].heap.size - taken[0].heap.size) // (load.rounds * load.windows)


def _judge(load: Load, taken: Sequence[Reading]) -> None:
    """Holds the last reading against each earlier one, so that a wipe in between hides nothing."""
    *earlier, now = taken
    if now.processes != 1:
        raise Wrecked(f"The service ran as {now.processes} processes. It must be the one that was started.")
    for back, then in enumerate(reversed(earlier), 1):
        rounds = back * load.rounds
        sent = f"After a warm-up, {rounds} more rounds of {load.title}"
        if (opened := now.connections - then.connections) > SPARE_CONNECTIONS:
            raise Wrecked(f"{sent} left {opened} more database connections open. None should stay.")
        grown = now.heap.size - then.heap.size + max(0, now.heap.external - then.heap.external)
        if grown > SPARE_HEAP:
            raise Failure(
                f"{sent} left {_megabytes(grown)} more in use after a full collection, {grown // rounds:,} "
                f"bytes a round. Up to {_megabytes(SPARE_HEAP)} in all is put down to chance."
            )
        if (resident := now.resident - then.resident) > SPARE_RESIDENT:
            raise Wrecked(
                f"{sent} left the main heap flat, but the kernel counts {_megabytes(resident)} more for the "
                f"service. Up to {_megabytes(SPARE_RESIDENT)} is put down to chance."
            )


def _as_the_kernel_sees(box: Box) -> tuple[int, int]:
    """The bytes that the sandbox's processes hold, and how many of those processes are the service's."""
    rows = _KILOBYTES.findall(box.run(_STATUS, timeout=SECONDS).output)
    return 1024 * sum(int(size) for _, size in rows), len({pid for pid, _ in rows}) - _OUR_PROCESSES


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.1f} MB"

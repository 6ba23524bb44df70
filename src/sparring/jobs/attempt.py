"""One try at one instance, in a process of its own: matches then share no interpreter, and fail alone.

The job goes in as a line of JSON, and news comes out the same way. The end of the input cancels the match,
so one never plays on for a suite that was killed.
"""

import importlib
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from pydantic import ValidationError

from sparring.agents.judge import judge
from sparring.errors import UsageError
from sparring.jobs.contestant import Contestant, differences
from sparring.jobs.forks import Forks, serve
from sparring.match.outcome import UnfairInstance, describe
from sparring.match.play import SCORING, play
from sparring.records import Record
from sparring.store.db import Store
from sparring.trace.events import Event, ModelCall

# What most matches would import only when they came to need it.
_NEEDED_LATER = (
    "encodings.idna",
    "genai_prices",
    "sparring.agents.loop",
    "sparring.agents.task",
    "sparring.grading.drivers.http",
    "sqlalchemy.dialects.sqlite",
)


class Job(Record):
    contestant: Contestant
    setup: dict[str, str]
    instance_id: str


class News(Record):
    kind: Literal["stage", "call", "misconfigured", "unfair", "failed", "noise"]
    text: str = ""
    cost: float | None = None


def attempt_forks(lock: int) -> Forks:
    """Each process inherits `lock`, so the next suite waits for it even if this one is killed."""
    return Forks(__name__, lock)


class Attempt:
    def __init__(self, job: Job, forks: Forks) -> None:
        self._process = forks.start()
        self._orders, self._news = self._process.input, self._process.output
        with suppress(BrokenPipeError):
            self._orders.write(job.model_dump_json().encode() + b"\n")
            self._orders.flush()

    def news(self) -> Iterator[News]:
        """It ends when the process has."""
        with self._news:
            for line in self._news:
                try:
                    yield News.model_validate_json(line)
                except ValidationError:
                    yield News(kind="noise", text=line.decode(errors="replace").strip())
        self._process.wait()
        self.cancel()

    def cancel(self) -> None:
        with suppress(BrokenPipeError):
            self._orders.close()

    def kill(self) -> None:
        self._process.kill()


class _Playing:
    """The inside of an attempt's process."""

    def __init__(self) -> None:
        self._can_cancel = True

    def run(self) -> None:
        if not (line := sys.stdin.buffer.readline()):
            return
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self._interrupt)
        try:
            threading.Thread(target=_interrupt_when_input_ends, daemon=True).start()
            try:
                self._play(Job.model_validate_json(line))
            finally:
                self._can_cancel = False
        except KeyboardInterrupt:
            pass
        except UsageError as error:
            _tell(News(kind="misconfigured", text=str(error)))
        except Exception as error:
            _tell(
                News(kind="unfair" if isinstance(error, UnfairInstance) else "failed", text=describe(error))
            )

    def _play(self, job: Job) -> None:
        with Store() as store:
            instance = store.instance(job.instance_id)
            player = job.contestant.player(instance.key)
            if changed := differences(job.setup, job.contestant.setup(player)):
                raise UsageError(f"The agent was changed while its suite was running:{changed}")
            terms = job.contestant.terms
            play(store, instance, player, terms, judge=judge, progress=self._progress, watcher=_count)

    def _progress(self, stage: str) -> None:
        if stage == SCORING:
            # The agent's work is done and paid for, and moments away from its score.
            self._can_cancel = False
        _tell(News(kind="stage", text=stage))

    def _interrupt(self, *_: object) -> None:
        if self._can_cancel:
            self._can_cancel = False
            raise KeyboardInterrupt


def _interrupt_when_input_ends() -> None:
    os.read(sys.stdin.fileno(), 1)
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def _count(event: Event) -> None:
    if isinstance(event, ModelCall):
        _tell(News(kind="call", cost=event.cost))


def _tell(news: News) -> None:
    with suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), news.model_dump_json().encode() + b"\n")


def _warm_up() -> None:
    """Do once, before any fork, what each match would otherwise do for itself."""
    for module in _NEEDED_LATER:
        importlib.import_module(module)
    records = [Record]
    for record in records:
        record.model_rebuild(raise_errors=False)
        records += record.__subclasses__()


if __name__ == "__main__":
    _warm_up()
    serve(_Playing().run)

"""A running suite: which attempts may start, what each ending leads to, and when to stop."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from statistics import fmean

from sparring.jobs.attempt import Attempt, Job, News, attempt_forks
from sparring.jobs.contestant import Contestant
from sparring.jobs.forks import Forks
from sparring.jobs.lineup import Pick
from sparring.jobs.names import Hold
from sparring.jobs.queue import ATTEMPTS, working
from sparring.jobs.summary import Stop, SuiteStatus
from sparring.jobs.tally import Tally
from sparring.match.outcome import OUTCOMES, describe
from sparring.match.settle import settle_abandoned
from sparring.store.db import Store
from sparring.store.rows import StoredMatch
from sparring.store.suites import strike
from sparring.trace.spending import total

HOPELESS = 3
"""After this many instances in a row have failed every attempt, the rest would too."""
_TICK_SECONDS = 0.1
_QUEUED_PER_TICK = 10
_INTERRUPTED = Stop("interrupted", "It was interrupted.")


@dataclass
class Playing:
    pick: Pick
    attempt: Attempt
    began: float = field(default_factory=time.monotonic)
    stage: str = "Starting"
    costs: list[float | None] = field(default_factory=list)


@dataclass(frozen=True)
class Finished:
    """One attempt, for whoever is watching."""

    pick: Pick
    number: int
    match: StoredMatch | None
    trouble: str


@dataclass(frozen=True)
class Snapshot:
    scored: int
    total: int
    cost: float | None
    seconds_left: float | None
    playing: tuple[Playing, ...]
    finished: tuple[Finished, ...]
    """Since the last snapshot."""
    stopping: bool


class Suite:
    def __init__(
        self, store: Store, tally: Tally, contestant: Contestant, setup: dict[str, str], hold: Hold
    ) -> None:
        self._store, self._tally, self._hold = store, tally, hold
        self._contestant, self._setup = contestant, setup
        self._left = {pick.hash: pick for pick in tally.unscored}
        self._playing: dict[str, Playing] = {}
        self._finished: list[Finished] = []
        self._durations: list[float] = []
        self._cap: float | None = None
        self._stop: Stop | None = None
        self._interruptions = self._given_up = self._struck = 0
        self._lock = threading.Lock()

    def interrupt(self, *_: object) -> None:
        """A signal handler. The first call cancels the live matches, and the second kills them."""
        self._interruptions += 1

    def run(self, jobs: int, cap: float | None, show: Callable[[Snapshot], None]) -> Stop:
        self._cap = cap
        unqueued = iter(list(self._left))
        with (
            attempt_forks(self._hold.lock) as forks,
            working(self._store, self._hold.owner, partial(self._attempt, forks), jobs) as queue,
        ):
            try:
                while True:
                    # A few at a time, so that a long list does not keep Ctrl-C and the cap waiting.
                    for instance_id in islice(unqueued, _QUEUED_PER_TICK):
                        job = Job(contestant=self._contestant, setup=self._setup, instance_id=instance_id)
                        queue.add(instance_id, job.model_dump_json())
                    drained = not self._playing and queue.is_empty()
                    with self._lock:
                        self._enforce()
                        if drained and self._left:
                            self._halt("failed", "The queue dropped a job.")
                        over = not self._playing and bool(self._stop or not self._left)
                        snapshot = self._snapshot(jobs)
                    show(snapshot)
                    if over:
                        return self._verdict()
                    time.sleep(_TICK_SECONDS)
            finally:
                with self._lock:
                    self._halt("failed", "The suite could not go on.", cancel=True)

    def _enforce(self) -> None:
        if self._interruptions:
            self._halt(_INTERRUPTED.status, _INTERRUPTED.detail, cancel=True)
        if self._interruptions > 1:
            for playing in self._playing.values():
                playing.attempt.kill()
        if self._cap is not None:
            if (spent := self._spent()) is None:
                self._halt("capped", "The cost of a call is unknown, so the cap cannot be kept.", cancel=True)
            elif spent >= self._cap:
                self._halt("capped", f"It reached its cap of ${self._cap:g}.", cancel=True)

    def _halt(self, status: SuiteStatus, why: str, *, cancel: bool = False) -> None:
        """Start nothing more. The first reason stands."""
        self._stop = self._stop or Stop(status, why)
        if cancel:
            for playing in self._playing.values():
                playing.attempt.cancel()

    def _attempt(self, forks: Forks, queued: str, number: int) -> bool:
        """Called on the queue's threads. True if the instance needs no further attempt."""
        job = Job.model_validate_json(queued)
        try:
            with self._lock:
                if not self._may_start():
                    return True
                playing = Playing(self._left[job.instance_id], Attempt(job, forks))
                self._playing[job.instance_id] = playing
            last = _follow(playing)
            # A process that was killed leaves its match live.
            settle_abandoned(self._store)
            with self._lock:
                return self._conclude(playing, number, last)
        except Exception as error:
            with self._lock:
                self._playing.pop(job.instance_id, None)
                self._halt("failed", describe(error))
            return True

    def _may_start(self) -> bool:
        self._enforce()
        if self._cap is not None:
            # Better not to begin a match than to pay for half of one.
            typical = self._tally.typical_cost
            if (self._tally.cost or 0.0) + typical * (len(self._playing) + 1) > self._cap:
                why = f"Another match, at about ${typical:.2f}, would pass the cap of ${self._cap:g}."
                self._halt("capped", why)
        return self._stop is None

    def _conclude(self, playing: Playing, number: int, last: News) -> bool:
        instance_id = playing.pick.hash
        match = self._tally.look_again(instance_id)
        del self._playing[instance_id]
        trouble = _trouble(match, last)
        if match or not self._stop:
            self._finished.append(Finished(playing.pick, number, match, trouble))
        if instance_id in self._tally.scored:
            self._durations.append(time.monotonic() - playing.began)
            self._given_up = 0
        elif last.kind == "misconfigured":
            self._halt("misconfigured", last.text)
        elif number < ATTEMPTS:
            return False
        else:
            self._given_up += 1
            self._struck += last.kind == "unfair" and strike(self._store, instance_id)
            if self._given_up >= HOPELESS:
                self._halt("failed", f"{HOPELESS} instances in a row failed every attempt. {trouble}")
        del self._left[instance_id]
        return True

    def _verdict(self) -> Stop:
        if self._interruptions:
            return _INTERRUPTED
        if not self._tally.unscored:
            return Stop("complete")
        why = f"Each instance without a score failed {ATTEMPTS} attempts."
        if self._struck:
            why += " Those that failed their proof are off the list, and the next run draws others."
        return self._stop or Stop("failed", why)

    def _spent(self) -> float | None:
        return total([self._tally.cost, *(cost for one in self._playing.values() for cost in one.costs)])

    def _snapshot(self, jobs: int) -> Snapshot:
        finished, self._finished = tuple(self._finished), []
        return Snapshot(
            scored=len(self._tally.scored),
            total=len(self._tally.picks),
            cost=self._spent(),
            seconds_left=seconds_left(
                self._durations,
                [time.monotonic() - playing.began for playing in self._playing.values()],
                len(self._left) - len(self._playing),
                jobs,
            ),
            playing=tuple(self._playing.values()),
            finished=finished,
            stopping=self._stop is not None,
        )


def seconds_left(durations: list[float], ages: list[float], waiting: int, jobs: int) -> float | None:
    """If every match takes as long as the finished ones did on average. `ages` are the live matches'."""
    if not durations:
        return None
    typical = fmean(durations)
    free_at = sorted([max(0.0, typical - age) for age in ages] + [0.0] * (jobs - len(ages)))
    rounds, extra = divmod(waiting, jobs)
    return max(at + typical * (rounds + (place < extra)) for place, at in enumerate(free_at))


def _follow(playing: Playing) -> News:
    """Wait for the attempt's end. The answer is the most telling thing that it said of a failure."""
    last = News(kind="noise", text="Its process ended without a word.")
    for news in playing.attempt.news():
        if news.kind == "stage":
            playing.stage = news.text
        elif news.kind == "call":
            playing.costs.append(news.cost)
        elif last.kind == "noise" and news.text:
            last = news
    return last


def _trouble(match: StoredMatch | None, last: News) -> str:
    if match is None:
        return last.text
    meaning = next(outcome.meaning for reason, outcome in OUTCOMES.items() if reason == match.ending)
    return meaning if match.status == "scored" else f"{meaning} {match.detail}".strip()

"""A match, from the proof of its instance to its stored score."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sparring.challenge.instance import Instance, Limits
from sparring.errors import UsageError, out_of_space
from sparring.grading.proof import prove
from sparring.match import folder as folders
from sparring.match.closing import Judge, gather, what_counts
from sparring.match.commands import Progress
from sparring.match.folder import Lease, MatchFolder, Stop
from sparring.match.journal import Journal, Watcher
from sparring.match.live import take_seat
from sparring.match.outcome import OUTCOMES, Postponed, UnfairInstance, describe, ending_for
from sparring.match.referee import Referee
from sparring.match.seat import Ending, Player
from sparring.sandbox.box import Mount
from sparring.sandbox.folders import remove
from sparring.sandbox.workspace import lay_out
from sparring.scoring.final import score
from sparring.scoring.score import Profile
from sparring.store.db import Store, new_id
from sparring.store.engine import StoreError
from sparring.store.rows import Result, StoredMatch

LONGEST_NAME = 100
LONGEST_MINUTES = 7 * 24 * 60
SCORING = "Scoring"
"""The progress that is reported once the player's work is done."""


@dataclass(frozen=True)
class Terms:
    """What a user may change about a match."""

    name: str | None = None
    minutes: float | None = None
    judges: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_name(self.name)
        check_minutes(self.minutes)


def check_name(name: str | None) -> None:
    if name is not None and not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
        raise UsageError(f"An agent's name is 1 to {LONGEST_NAME} printable characters.")


def check_minutes(minutes: float | None) -> None:
    if minutes is not None and not 0 < minutes <= LONGEST_MINUTES:
        raise UsageError(f"A match lasts more than 0 minutes, and at most {LONGEST_MINUTES:,} (a week).")


def quietly(_: str) -> None:
    """Progress that nobody is watching."""


def play(
    store: Store,
    instance: Instance,
    player: Player,
    terms: Terms,
    *,
    judge: Judge | None = None,
    progress: Progress = quietly,
    watcher: Watcher | None = None,
    rescue: bool = False,
) -> StoredMatch:
    """Play one whole match. Ctrl-C and a wrongly set up agent cancel it, and are then raised.

    With `rescue`, a later command scores the match if this process cannot. It is not for a caller that would
    play the instance again.
    """
    mounts = player.prepare()
    name = terms.name or player.name
    with enter(store, instance, terms, name, player.traced, player.scripted, progress) as lease:
        match = Match(store, lease.folder, judge, progress, watcher)
        with match.guarded():
            ending = match.play(player, mounts)
            # A later command could not ask the judges.
            if rescue and not terms.judges:
                match.keep_stop(ending)
            match.end(ending)
    return store.match(lease.folder.id)


def enter(
    store: Store,
    instance: Instance,
    terms: Terms,
    agent: str,
    traced: bool,
    scripted: bool,
    progress: Progress,
) -> Lease:
    """Prove the instance, lay out its workspace and put the match on record."""
    progress("Proving the instance fair")
    proof = prove(instance)
    if proof.defects:
        defects = "".join(f"\n  {defect}" for defect in proof.defects)
        raise UnfairInstance(
            f"This instance failed its proof, so it is not played. Try another seed.{defects}"
        )

    usual = instance.challenge.limits
    limits = Limits(minutes=terms.minutes or usual.minutes, submissions=usual.submissions)
    profile = Profile(judges=terms.judges, traced=traced, limits=limits)
    lease = folders.create(new_id())
    try:
        lay_out(instance.challenge.lasting(limits.minutes), lease.folder.workspace)
        store.begin(lease.folder.id, agent, instance, profile, proof.baseline, scripted=scripted)
    except BaseException:
        # The match may be on record all the same. Without its folder it would stay live for ever.
        with lease, suppress(StoreError):
            if store.status(lease.folder.id) is None:
                remove(lease.folder.path)
        raise
    return lease


class Match:
    """A match that is on record as live, in the hands of the process that holds its lease."""

    def __init__(
        self,
        store: Store,
        folder: MatchFolder,
        judge: Judge | None = None,
        progress: Progress = quietly,
        watcher: Watcher | None = None,
    ) -> None:
        self._store = store
        self._folder = folder
        self._judge = judge
        self._progress = progress
        self._journal = Journal(folder.journal, watcher)
        self._referee = Referee(store, store.match(folder.id), folder.workspace, self._journal)
        self._deadline = folder.deadline()
        stop = folder.stop()
        self._seconds = stop.seconds if stop else None
        self._can_wait = False

    def play(self, player: Player, mounts: Sequence[Mount] = ()) -> Ending:
        """Open the sandbox, start the clock, and take commands and submissions until the player stops."""
        workspace = self._folder.workspace
        with take_seat(
            self._referee, workspace, self._journal, mounts, self._deadline, self._progress
        ) as seat:
            self._deadline = seat.deadline
            self._progress(f"Match {self._folder.id}: {player.name} is playing {seat.challenge.title}")
            ending = player.play(seat)
            self._stop_clock()
            if ending.reason == "finished" and not seat.seconds_left:
                ending = Ending("out-of-time", ending.detail)
        return ending

    def keep_stop(self, ending: Ending) -> None:
        # If there is no room for this, scoring may still succeed.
        with suppress(OSError):
            self._folder.keep_stop(Stop(ending.reason, ending.detail, time.time(), self._seconds))

    def end(self, ending: Ending) -> None:
        """Grade, score and store. Only then is the folder removed."""
        self._stop_clock()
        if OUTCOMES[ending.reason].status == "scored":
            self._store_score(ending)
        else:
            self._store_without_score(ending)
        remove(self._folder.path)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Whatever goes wrong in here, the match ends as `outcome` says, or its scoring is postponed."""
        try:
            yield
        except BaseException as error:
            if self._can_wait and isinstance(error, Exception) and _may_pass(error):
                kept = f"Match {self._folder.id} is kept, and can be scored once this is put right"
                raise Postponed(f"{kept}: {describe(error)}") from error
            ending = ending_for(error)
            self.end(ending)
            if OUTCOMES[ending.reason].status == "cancelled":
                self._progress(f"Match {self._folder.id} was cancelled")
                raise

    def _stop_clock(self) -> None:
        if self._deadline is not None and self._seconds is None:
            allowed = self._referee.profile.limits.minutes * 60
            self._seconds = round(allowed - max(0.0, self._deadline - time.time()), 3)

    def _store_score(self, ending: Ending) -> None:
        self._can_wait = bool(self._folder.stop() or self._folder.deadline())
        self._progress(SCORING)
        cut_short = OUTCOMES[ending.reason].cut_short
        counted = what_counts(self._store, self._referee, cut_short=cut_short)
        work = gather(self._referee, counted, self._journal, self._seconds or 0.0, self._judge)
        detail = "\n".join(filter(None, (ending.detail.rstrip(), *counted.notes)))
        result = Result("scored", ending.reason, detail, work.seconds, work.events, work.tree)
        self._store.finish(self._folder.id, result, (work, score(work)))

    def _store_without_score(self, ending: Ending) -> None:
        # The workspace is kept all the same, so that `spar show --diff` can give the work back.
        tree = None
        with suppress(UsageError):
            tree = self._referee.snapshot().tree
        seconds = None if ending.reason == "lost" else self._seconds
        status = OUTCOMES[ending.reason].status
        result = Result(status, ending.reason, ending.detail, seconds, self._journal.events(), tree)
        self._store.finish(self._folder.id, result)


def _may_pass(error: Exception) -> bool:
    return isinstance(error, StoreError) or out_of_space(error)

"""One worker's turn at one match: from wherever the store says it stands, to its end."""

import logging
import threading
from typing import cast

from sparring.arena.folder import HostedFolder
from sparring.arena.player import ThroughTheStore, answer_leftovers
from sparring.arena.supply import Unplayable, supply
from sparring.challenge.instance import Limits
from sparring.grading.results import Grading
from sparring.match.outcome import GraderFault, ending_for
from sparring.match.play import Match
from sparring.match.seat import Ending, Reason
from sparring.sandbox.scratch import scratch
from sparring.scoring.score import Profile
from sparring.store import hosted
from sparring.store.bell import Bell
from sparring.store.blobs import Blobs
from sparring.store.hold import Hold
from sparring.store.rows import Result
from sparring.trace.events import Event

MOST_LOSSES = 6
"""A match that has been lost with so many workers is void, since it may be what brings them down."""

_log = logging.getLogger(__name__)


def host(hold: Hold, bell: Bell, stop: threading.Event) -> None:
    """If this raises, the match is left for the next worker to resume."""
    problem = None
    row = hold.row()
    if row.status in (None, "live") and row.losses >= MOST_LOSSES:
        _give_up(hold, row.problem or "")
        problem = "The server could not run this match. Its log says why."
    elif row.status in (None, "live"):
        try:
            if row.status is None:
                _enter(hold)
            _play(hold, bell, stop)
        except Unplayable as error:
            problem = str(error)
    answer_leftovers(hold)
    hold.close(problem)
    row = hold.row()
    _log.info("Match ended", extra={"match": row.id, "status": row.status, "problem": problem})


def _enter(hold: Hold) -> None:
    supply(hold)
    row = hold.row()
    assert row.instance_id and row.baseline_hash
    instance, choices = hold.instance(row.instance_id), row.choices
    usual = instance.challenge.limits
    limits = choices.limits or Limits(minutes=choices.minutes or usual.minutes, submissions=usual.submissions)
    hold.begin(
        row.id,
        row.agent,
        instance,
        Profile(traced=ThroughTheStore.traced, limits=limits, kept_back=choices.kept_back),
        Blobs(hold.engine).get_record(row.baseline_hash, Grading),
        scripted=ThroughTheStore.scripted,
        account=row.account,
        standing=row.standing,
    )


def _play(hold: Hold, bell: Bell, stop: threading.Event) -> None:
    row = hold.row()
    with scratch() as place:
        folder = HostedFolder(row.id, place, hold, row.seconds_left)

        def watch(event: Event) -> None:
            hold.record(event)
            bell.ring(row.id)

        folder.restore(row.workspace_hash)
        hold.before_submission = folder.save
        answer_leftovers(hold)
        match = Match(hold, folder, watcher=watch)
        player = ThroughTheStore(hold, folder, bell, stop)
        try:
            if row.ending:
                ending = Ending(cast(Reason, row.ending))
            else:
                try:
                    ending = match.play(player)
                finally:
                    player.wait_for_calls()
                folder.save()
                # Scoring may make a submission of its own, which is no answer to one that was cut off.
                answer_leftovers(hold)
                hold.stop_play(ending.reason)
                bell.ring(row.id)
            match.end(ending)
        except GraderFault as fault:
            _log.error("The grader failed", extra={"match": row.id, "problem": str(fault)})
            match.end(ending_for(fault))


def _give_up(hold: Hold, problem: str) -> None:
    row = hold.row()
    workspace = hold.tree(row.workspace_hash) if row.workspace_hash else None
    events = hosted.events_after(hold, row.id, 0, row.events)
    hold.finish(row.id, Result("void", "lost", problem, None, events, workspace))

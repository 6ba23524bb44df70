"""Ends the matches whose process was killed."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import cast

from sparring.match import folder as folders
from sparring.match.folder import MatchFolder
from sparring.match.outcome import Postponed
from sparring.match.play import Match
from sparring.match.seat import Ending, Reason
from sparring.sandbox import scratch
from sparring.sandbox.folders import remove
from sparring.store.db import Store
from sparring.tree import NOT_WORK


def settle_abandoned(store: Store) -> None:
    for folder in folders.live_folders():
        if lease := folders.claim(folder):
            with lease, suppress(Postponed):
                if not (can_resume(folder) and store.status(folder.id) == "live"):
                    settle(store, folder)
                scratch.sweep()


def can_resume(folder: MatchFolder) -> bool:
    return (folder.deadline() or 0.0) > time.time()


def settle(store: Store, folder: MatchFolder) -> None:
    """The caller holds the lease."""
    status = store.status(folder.id)
    if status == "live":
        match = Match(store, folder)
        with match.guarded():
            match.end(_ending(folder))
    # A match that was played but is not on record here belongs to a store at another URL.
    elif status is not None or not folder.journal.exists():
        remove(folder.path)


def _ending(folder: MatchFolder) -> Ending:
    if stop := folder.stop():
        if _last_change(folder.workspace) > stop.at:
            return Ending("lost", "The workspace was changed after its player had stopped.")
        return Ending(cast(Reason, stop.reason), stop.detail)
    deadline = folder.deadline()
    if deadline is None:
        return Ending("lost")
    if _last_change(folder.workspace) > deadline:
        return Ending(
            "lost", "The workspace was changed after the deadline, so it cannot be graded as it stood."
        )
    # Any command would have resumed a match played by hand, so its player lost nothing.
    return Ending("out-of-time")


def _last_change(workspace: Path) -> float:
    """Folders count too: only their times show that a file was renamed or deleted."""
    newest = 0.0
    for parent, subfolders, files in os.walk(workspace):
        if Path(parent) == workspace:
            subfolders[:] = set(subfolders).difference(NOT_WORK)
        for name in (".", *files):
            with suppress(OSError):
                newest = max(newest, Path(parent, name).lstat().st_mtime)
    return newest

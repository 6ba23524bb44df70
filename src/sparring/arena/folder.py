"""A worker's copy of a hosted match, which is made from the store and can be thrown away at any time."""

import os
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sparring import tree
from sparring.errors import UsageError
from sparring.match.folder import MatchFolder
from sparring.sandbox.folders import remove
from sparring.sandbox.workspace import lay_out
from sparring.store import hosted
from sparring.store.hold import Hold


@dataclass(frozen=True)
class HostedFolder(MatchFolder):
    """It is not in the data folder, where any command would take it for an abandoned match."""

    place: Path
    hold: Hold
    seconds_left: float | None
    _saving: threading.Lock = field(default_factory=threading.Lock)

    @property
    def path(self) -> Path:
        return self.place

    def deadline(self) -> float | None:
        return None if self.seconds_left is None else time.time() + self.seconds_left

    def restore(self, workspace_hash: str | None) -> None:
        match = self.hold.match(self.id)
        challenge = self.hold.instance(match.instance_id).challenge.lasting(
            self.hold.profile(match).limits.minutes
        )
        lay_out(challenge, self.workspace)
        if workspace_hash:
            saved = self.hold.tree(workspace_hash)
            for path in challenge.files.keys() - saved.keys():
                (self.workspace / path).unlink()
            for path in saved:
                if os.path.isdir(self.workspace / path):
                    remove(self.workspace / path)
            tree.write(saved, self.workspace)
        self.journal.write_bytes(b"".join(line + b"\n" for line in hosted.event_lines(self.hold, self.id)))

    def save(self) -> None:
        """A workspace that is too large to submit is not saved either."""
        with self._saving, suppress(UsageError):
            self.hold.save_workspace(tree.capture(self.workspace).tree)

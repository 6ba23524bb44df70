"""A live match on disk, and the lease that says a process is looking after it.

The folder holds nothing of the answer key. The lease is a lock on the folder, which the kernel releases
however its holder dies. `spar exec` imports this module, so it stays light.
"""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from sparring import paths
from sparring.errors import HostError
from sparring.sandbox.folders import lock_folder, locked


@dataclass(frozen=True)
class Stop:
    """Why and when the player stopped, and how long it had played."""

    reason: str
    detail: str
    at: float
    seconds: float | None


@dataclass(frozen=True)
class MatchFolder:
    id: str

    @property
    def path(self) -> Path:
        return _root() / self.id

    @property
    def workspace(self) -> Path:
        return self.path / "workspace"

    @property
    def journal(self) -> Path:
        return self.path / "trace.jsonl"

    @property
    def log(self) -> Path:
        return self.path / "supervisor.log"

    def deadline(self) -> float | None:
        """Only a match played by hand writes its deadline down, since only such a match can be resumed."""
        try:
            return float((self.path / "deadline").read_text())
        except FileNotFoundError:
            return None

    def keep_deadline(self, deadline: float) -> None:
        _write_whole(self.path / "deadline", repr(deadline))

    def stop(self) -> Stop | None:
        """Only a match that is to be scored whatever becomes of its process writes this down."""
        try:
            return Stop(**json.loads((self.path / "stop").read_bytes()))
        except FileNotFoundError:
            return None

    def keep_stop(self, stop: Stop) -> None:
        _write_whole(self.path / "stop", json.dumps(asdict(stop)))


@dataclass(frozen=True)
class Lease:
    folder: MatchFolder
    descriptor: int
    """A child process that inherits this holds the lease too."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self.descriptor)


def live_folders() -> list[MatchFolder]:
    return [MatchFolder(path.name) for path in sorted(_root().glob("*/"))]


def create(match_id: str) -> Lease:
    folder = MatchFolder(match_id)
    try:
        # Without this lock, a new folder could be claimed as abandoned before its maker has locked it.
        with locked(paths.make_private(_root())):
            folder.path.mkdir(mode=0o700)
            return Lease(folder, lock_folder(folder.path, wait=True))
    except OSError as error:
        raise HostError(f"Cannot make a folder for the match in {_root()}: {error.strerror}.") from error


def claim(folder: MatchFolder) -> Lease | None:
    """The lease of a match that nobody is looking after. None if somebody is, or if the match is gone."""
    try:
        with locked(_root()):
            return Lease(folder, lock_folder(folder.path, wait=False))
    except (BlockingIOError, FileNotFoundError):
        return None


def _write_whole(file: Path, text: str) -> None:
    with file.with_suffix(".new").open("w") as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft)
    os.replace(draft.name, file)


def _root() -> Path:
    return paths.home() / "live"

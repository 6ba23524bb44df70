"""Private temporary folders with short paths, since a Unix socket's path holds about 100 bytes."""

import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sparring.errors import HostError
from sparring.sandbox.folders import lock_folder, locked, remove
from sparring.sandbox.toolchain import require_linux

_LONGEST_TMPDIR = 32


def root() -> Path:
    """The folder that holds this user's scratch folders, and that nobody else can enter."""
    require_linux()
    temporary = os.path.realpath(tempfile.gettempdir())
    folder = Path(temporary if len(temporary) <= _LONGEST_TMPDIR else "/tmp", f"sparring-{os.geteuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.geteuid() or found.st_mode & 0o077:
        raise HostError(f"{folder} is not private to you. Remove it, or set TMPDIR to another folder.")
    return folder


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty folder that a sandbox can read when it is mounted, removed afterwards.

    Its parent stays locked while it is in use, which is how the leavings of a killed process are known.
    """
    base = root()
    with locked(base):
        _sweep(base)
        holder = Path(tempfile.mkdtemp(prefix="", dir=base))
        lock = lock_folder(holder, wait=True)
    try:
        folder = holder / "s"
        folder.mkdir()
        folder.chmod(0o755)
        yield folder
    finally:
        remove(holder)
        os.close(lock)


def sweep() -> None:
    """Remove the folders of processes that were killed. A fault is left for `scratch` to report."""
    with suppress(HostError, OSError), locked(base := root()):
        _sweep(base)


def _sweep(base: Path) -> None:
    for holder in base.iterdir():
        # It may be in use, or its owner may have just finished with it.
        with suppress(BlockingIOError, FileNotFoundError), locked(holder, wait=False):
            remove(holder)

"""Whole-folder operations that are safe on what a sandbox left behind.

They go through coreutils, which follows no link and copes with nesting of any depth.
"""

import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sparring.errors import HostError


def _run(*argv: str | Path) -> bool:
    return subprocess.run(argv, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode == 0


def remove(folder: Path) -> None:
    """Delete a folder, even one whose contents were made unreadable."""
    if not _run("rm", "-rf", "--", folder):
        _run("chmod", "-R", "u+rwX", "--", folder)
        _run("rm", "-rf", "--", folder)


def hand_over(folder: Path, uid: int) -> None:
    if not _run("chown", "-RhP", f"+{uid}:+{uid}", "--", folder):
        raise HostError(f"Cannot give {folder} to the sandbox's user. Is its file system writable by root?")


def take_lock(descriptor: int, *, wait: bool) -> bool:
    """Lock an open file or folder until it is closed or this process dies."""
    import fcntl  # Windows has none, and the package must import there.

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except BlockingIOError:
        return False
    return True


def lock_folder(folder: Path, *, wait: bool) -> int:
    """A descriptor that holds the lock until it is closed. Raises BlockingIOError instead of waiting."""
    descriptor = os.open(folder, os.O_RDONLY)
    if not take_lock(descriptor, wait=wait):
        os.close(descriptor)
        raise BlockingIOError
    return descriptor


@contextmanager
def locked(folder: Path, *, wait: bool = True) -> Iterator[None]:
    descriptor = lock_folder(folder, wait=wait)
    try:
        yield
    finally:
        os.close(descriptor)


def build_once(folder: Path, build: Callable[[Path], None]) -> Path:
    """Fill a cache folder on first need. It appears whole or not at all, whoever else is asking."""
    if folder.exists():
        return folder
    partial = folder.with_name(f"{folder.name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with folder.with_name(f"{folder.name}.lock").open("w") as lock:
            take_lock(lock.fileno(), wait=True)
            if not folder.exists():
                remove(partial)
                partial.mkdir()
                build(partial)
                # Under root the sandbox's user is not the owner, and the umask may have shut it out.
                _run("chmod", "-R", "a+rX", "--", partial)
                partial.rename(folder)
    except OSError as error:
        raise HostError(
            f"Cannot write {folder}: {error.strerror}. Set SPARRING_CACHE to a writable folder with room."
        ) from error
    return folder

"""A folder as a value, byte for byte.

Every step into a folder is taken from an open descriptor and refuses links, so a sandbox that is
still running cannot lead a read or a write outside by swapping one in.
"""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sparring.errors import HostError, UsageError

MAX_BYTES = 50_000_000
MAX_FILES = 10_000
MAX_DEPTH = 64

NOT_WORK = ("node_modules", ".git")


@dataclass(frozen=True, slots=True)
class Entry:
    data: bytes
    """The content, or for a link its target."""
    kind: Literal["file", "executable", "link"] = "file"

    @property
    def text(self) -> str:
        return self.data.decode(errors="replace")


Tree = dict[str, Entry]
"""Entries by relative path, with forward slashes."""


@dataclass(frozen=True, slots=True)
class Capture:
    tree: Tree
    skipped: tuple[str, ...]
    """The paths of what was left out: special files, unreadable ones and names that are not UTF-8."""


def from_texts(files: dict[str, str]) -> Tree:
    return {path: Entry(text.encode()) for path, text in files.items()}


def capture(folder: Path) -> Capture:
    """Read a folder, without its installed dependencies and its git data."""
    reader = _Reader()
    try:
        with _opened(folder, os.O_DIRECTORY) as top:
            reader.read_folder(top, "")
    except OSError as error:
        raise UsageError(f"Cannot read the folder {folder}: {error.strerror}.") from error
    return Capture(dict(sorted(reader.tree.items())), tuple(sorted(reader.skipped)))


@contextmanager
def _opened(path: Path | str, flags: int, parent: int | None = None) -> Iterator[int]:
    descriptor = os.open(path, flags if parent is None else flags | os.O_NOFOLLOW, dir_fd=parent)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


class _Reader:
    def __init__(self) -> None:
        self.tree: Tree = {}
        self.skipped: list[str] = []
        self._bytes = 0
        self._files = 0
        self._folders = 0

    def read_folder(self, folder: int, prefix: str) -> None:
        if prefix.count("/") > MAX_DEPTH:
            raise UsageError(f"The workspace has folders nested more than {MAX_DEPTH} deep.")
        with os.scandir(folder) as found:
            for item in found:
                path = prefix + item.name
                if path in NOT_WORK:
                    continue
                try:
                    self._read(folder, item, path)
                except FileNotFoundError:
                    continue
                except (OSError, UnicodeEncodeError):
                    self.skipped.append(os.fsencode(path).decode(errors="backslashreplace"))

    def _read(self, folder: int, item: os.DirEntry[str], path: str) -> None:
        is_folder = item.is_dir(follow_symlinks=False)
        self._folders += is_folder
        self._files += not is_folder
        if max(self._files, self._folders) > MAX_FILES:
            raise UsageError(
                f"The workspace has more than {MAX_FILES:,} files or folders, node_modules aside."
            )
        path.encode()  # Raises for a name that no store or JSON document could hold.
        if is_folder:
            with _opened(item.name, os.O_DIRECTORY, folder) as inner:
                self.read_folder(inner, f"{path}/")
        elif item.is_symlink():
            self.tree[path] = Entry(os.readlink(os.fsencode(item.name), dir_fd=folder), "link")
        elif item.is_file(follow_symlinks=False):
            # Not blocking, in case it has become a pipe since it was listed.
            with _opened(item.name, os.O_RDONLY | os.O_NONBLOCK, folder) as file:
                self._read_file(file, path)
        else:
            self.skipped.append(path)

    def _read_file(self, descriptor: int, path: str) -> None:
        facts = os.fstat(descriptor)
        if not stat.S_ISREG(facts.st_mode):
            self.skipped.append(path)
            return
        self._bytes += facts.st_size
        if self._bytes > MAX_BYTES:
            raise UsageError(
                f"The workspace holds more than {MAX_BYTES // 10**6} MB, node_modules aside. "
                f"It passed the limit at {path} ({facts.st_size:,} bytes)."
            )
        with open(descriptor, "rb", closefd=False) as file:
            data = file.read(facts.st_size)
        self.tree[path] = Entry(data, "executable" if facts.st_mode & stat.S_IXUSR else "file")


def write(tree: Tree, folder: Path) -> None:
    """Add the entries to a folder. A file or link in the way is replaced, never written through."""
    for path in tree:
        if "\0" in path or {"", ".", ".."} & set(path.split("/")):
            raise UsageError(f"{path!r} is not a path inside a workspace.")
    try:
        if not folder.is_dir():
            folder.mkdir(parents=True)
            folder.chmod(0o755)
        with _opened(folder, os.O_DIRECTORY) as top:
            for path, entry in tree.items():
                _write_entry(top, path, entry)
    except OSError as error:
        blame = HostError if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EIO) else UsageError
        raise blame(f"Cannot write {folder / (error.filename or '')}: {error.strerror}.") from error


def _write_entry(folder: int, path: str, entry: Entry) -> None:
    # Modes are set outright because, under root, the sandbox's user reads these files as a stranger.
    *parents, name = path.split("/")
    with ExitStack() as stack:
        for parent in parents:
            made = _make_folder(folder, parent)
            folder = stack.enter_context(_opened(parent, os.O_DIRECTORY, folder))
            if made:
                os.fchmod(folder, 0o755)
        with suppress(FileNotFoundError):
            os.unlink(name, dir_fd=folder)
        if entry.kind == "link":
            os.symlink(entry.data, os.fsencode(name), dir_fd=folder)
            return
        descriptor = stack.enter_context(_opened(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, folder))
        os.fchmod(descriptor, 0o755 if entry.kind == "executable" else 0o644)
        with open(descriptor, "wb", closefd=False) as file:
            file.write(entry.data)


def _make_folder(parent: int, name: str) -> bool:
    with suppress(FileNotFoundError):
        if stat.S_ISDIR(os.lstat(name, dir_fd=parent).st_mode):
            return False
        os.unlink(name, dir_fd=parent)
    os.mkdir(name, dir_fd=parent)
    return True

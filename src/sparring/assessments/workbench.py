"""A participant's files and tests. The browser and the coding agent both reach this, and no further."""

import hashlib
from typing import Protocol

from sparring.arena import FileInfo, Ran
from sparring.challenge.instance import BRIEFING
from sparring.errors import UsageError

COMMAND_SECONDS = 180
_MOST_TEXTS = 30


class Workspaces(Protocol):
    """The part of the arena that reaches only what is in a sandbox."""

    def list_files(self, match_id: str, /) -> tuple[FileInfo, ...]: ...
    def read_file(self, match_id: str, path: str, /) -> str: ...
    def write_file(self, match_id: str, path: str, text: str, /) -> None: ...
    def delete_file(self, match_id: str, path: str, /) -> None: ...
    def run(self, match_id: str, command: str, /, *, timeout: float) -> Ran: ...


class Workbench:
    def __init__(self, workspaces: Workspaces, match_id: str, test_command: str | None) -> None:
        self._workspaces, self._id, self._test_command = workspaces, match_id, test_command

    def files(self) -> dict[str, int]:
        """Sizes by path. The briefing is left out: it is the question, which an AI may not be allowed."""
        listed = self._workspaces.list_files(self._id)
        return {file.path: file.size for file in listed if file.kind == "file" and file.path != BRIEFING}

    def read(self, path: str) -> str:
        return self._workspaces.read_file(self._id, path)

    def write(self, path: str, text: str) -> None:
        self._workspaces.write_file(self._id, path, text)

    def delete(self, path: str) -> None:
        self._workspaces.delete_file(self._id, path)

    def run(self, command: str) -> Ran:
        return self._workspaces.run(self._id, command, timeout=COMMAND_SECONDS)

    def run_tests(self) -> Ran:
        if self._test_command is None:
            raise UsageError("This question has no tests to run.")
        return self.run(self._test_command)

    def texts(self, first: str, budget: int) -> dict[str, str]:
        """As many files as fit in `budget` bytes: `first`, and then source before the rest."""
        found: dict[str, str] = {}
        for path, size in sorted(self.files().items(), key=lambda file: _rank(file[0], first)):
            if size <= budget and not path.endswith("-lock.json") and len(found) < _MOST_TEXTS:
                try:
                    found[path] = self.read(path)
                except UsageError:
                    continue  # It is not text.
                budget -= size
        return found


def _rank(path: str, first: str) -> tuple[bool, bool, str]:
    return path != first, not path.startswith(("src/", "docs/")), path


def version_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]

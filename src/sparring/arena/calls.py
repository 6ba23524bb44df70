"""What a contestant asks of its match and what the worker answers, as they pass through the store."""

from typing import Literal

from sparring.arena.records import FileInfo, Ran
from sparring.errors import UsageError
from sparring.match.reply import Reply
from sparring.records import Record
from sparring.sandbox.workspace import WORKSPACE
from sparring.text import inert, shorten

LARGEST_FILE = 500_000
LONGEST_COMMAND = 100_000
LONGEST_TIMEOUT = 600
_LONGEST_PATH = 1_000


class Call(Record):
    verb: Literal["list", "read", "write", "delete", "run", "submit", "finish"]
    path: str = ""
    text: str = ""
    """A file's content, or a command's input."""
    command: str = ""
    timeout: float = 0.0


class Answer(Record):
    text: str = ""
    files: tuple[FileInfo, ...] = ()
    ran: Ran | None = None
    reply: Reply | None = None
    refusal: str | None = None
    missing: bool = False
    """The refusal is that there is no such file."""


INTERRUPTED = Ran(exit_code=137, output="", interrupted=True)


def on_file(verb: Literal["read", "write", "delete"], path: str, text: str = "") -> Call:
    parts = [part for part in path.removeprefix(f"{WORKSPACE}/").split("/") if part != "."]
    if not parts or {"", ".."} & set(parts) or len(path) > _LONGEST_PATH or inert(path) != path:
        raise UsageError(
            f"{shorten(path, 100)!r} is not the path of a file in the workspace, such as src/server.js."
        )
    return Call(verb=verb, path="/".join(parts), text=_bounded("A file", text, LARGEST_FILE))


def command(line: str, timeout: float, stdin: str) -> Call:
    if not line.strip() or "\0" in line:
        raise UsageError("A command is a line for bash, and holds no NUL character.")
    if not 0 < timeout <= LONGEST_TIMEOUT:
        raise UsageError(f"A command's time-out is more than 0 seconds, and at most {LONGEST_TIMEOUT}.")
    return Call(
        verb="run",
        command=_bounded("A command", line, LONGEST_COMMAND),
        timeout=timeout,
        text=_bounded("A command's input", stdin, LARGEST_FILE),
    )


def _bounded(what: str, text: str, limit: int) -> str:
    try:
        size = len(text.encode())
    except UnicodeEncodeError as error:
        raise UsageError(f"{what} is UTF-8 text. This one holds half of a surrogate pair.") from error
    if size > limit:
        raise UsageError(f"{what} may have {limit:,} bytes. This one has {size:,}.")
    return text

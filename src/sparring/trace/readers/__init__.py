"""Other tools' logs as events. The format is recognised from the content, never from the file's name."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from sparring.errors import UsageError
from sparring.trace.events import Event
from sparring.trace.readers import records
from sparring.trace.readers.atif import Atif
from sparring.trace.readers.base import Reader, UnreadableError
from sparring.trace.readers.claude import ClaudeSession, ClaudeStream
from sparring.trace.readers.codex import CodexExec, CodexRollout
from sparring.trace.readers.fields import string
from sparring.trace.readers.opencode import OpenCode
from sparring.trace.readers.swe import MiniSweAgent, SweAgent
from sparring.trace.wire.parts import Json

MAX_BYTES = 500_000_000
_MAX_WARNINGS = 20
_RECORDS_TO_RECOGNISE = 200

_READERS: dict[str, Callable[[], Reader]] = {
    "claude-code-stream": ClaudeStream,
    "claude-code-session": ClaudeSession,
    "codex-exec": CodexExec,
    "codex-rollout": CodexRollout,
    "opencode": OpenCode,
    "mini-swe-agent": MiniSweAgent,
    "swe-agent": SweAgent,
}
FORMATS = ("atif", *_READERS)

# The key that gives a single document away: its format, and the places where its records may be.
_DOCUMENTS = {
    "steps": ("atif", ("steps.item",)),
    "history": ("swe-agent", ("history.item", "trajectory.item")),
    "trajectory": ("swe-agent", ("history.item", "trajectory.item")),
    "messages": ("mini-swe-agent", ("messages.item",)),
    "item.role": ("mini-swe-agent", ("item",)),
}


@dataclass
class Log:
    path: Path
    format: str
    agent: str
    model: str = ""
    places: tuple[str, ...] = ()
    """Where a single document keeps its records: the first place that has any. Empty for JSON Lines."""
    warnings: list[str] = field(default_factory=list)
    """What could not be read, and where. Complete once the events have been read."""

    def events(self) -> Iterator[Event]:
        reader = Atif(self.model) if self.format == "atif" else _READERS[self.format]()
        for place, record in self._records():
            try:
                reader.feed(record)
            except UnreadableError as error:
                self._warn(f"{place}: skipped a record that {error}")
            except (ValidationError, RecursionError):
                self._warn(f"{place}: skipped a record that is nested too deeply")
            yield from reader.ready()
        yield from reader.rest()
        if isinstance(reader, Atif) and not reader.metered:
            for _, final in records.items(self.path, "final_metrics", _ignore):
                yield from reader.totals(final)

    def _records(self) -> Iterator[records.Located]:
        if not self.places:
            yield from records.lines(self.path, self._warn)
        for place in self.places:
            problems: list[str] = []
            found = records.items(self.path, place, problems.append)
            first = next(found, None)
            if first is None and place != self.places[-1]:
                continue
            yield from filter(None, [first])
            yield from found
            for problem in problems:
                self._warn(problem)
            return

    def _warn(self, located: str) -> None:
        if len(self.warnings) >= _MAX_WARNINGS:
            located = ": further problems are not listed"
        if (warning := f"{self.path}{located}") not in self.warnings:
            self.warnings.append(warning)


def open_log(path: Path) -> Log:
    try:
        if not path.is_file():
            kind = "a folder" if path.is_dir() else "a pipe or device" if path.exists() else "missing"
            raise UsageError(f"{path} is {kind}. Name a file that holds an agent's log.")
        size = path.stat().st_size
        if size > MAX_BYTES:
            raise UsageError(
                f"{path} is {size / 10**6:,.1f} MB. A trace may be {MAX_BYTES // 10**6} MB at most."
            )
        if log := _recognise(path):
            return log
        flaw = records.flaw(path)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    problem = "is not a log in a known format" if size else "is empty"
    problem += f". It has {flaw}" if flaw else ""
    raise UsageError(f"{path} {problem}. Expected UTF-8 JSON or JSON Lines, as one of: {', '.join(FORMATS)}.")


def _recognise(path: Path) -> Log | None:
    listed = False
    for key in records.outline(path):
        listed = key.startswith("item.")
        if key == "type":
            break
        if key in _DOCUMENTS:
            name, places = _DOCUMENTS[key]
            return _atif(path, places) if name == "atif" else Log(path, name, name, places=places)
    # The records of JSON Lines also come as one list, from `jq --slurp` or Claude Code's `json` output.
    found = records.items(path, "item", _ignore) if listed else records.lines(path, _ignore)
    for _, record in islice(found, _RECORDS_TO_RECOGNISE):
        if format_name := _format_of(record):
            return Log(path, format_name, format_name, places=("item",) if listed else ())
    return None


def _ignore(problem: str) -> None:
    """Problems are reported when the log is read, not while it is being recognised."""


def _atif(path: Path, places: tuple[str, ...]) -> Log | None:
    for _, agent in records.items(path, "agent", _ignore):
        return Log(
            path, "atif", string(agent.get("name")) or "unknown", string(agent.get("model_name")), places
        )
    return None


def _format_of(record: Json) -> str | None:
    kind = string(record.get("type"))
    if kind.startswith(("thread.", "turn.", "item.")):
        return "codex-exec"
    if "payload" in record and kind in ("session_meta", "turn_context", "response_item", "event_msg"):
        return "codex-rollout"
    if "sessionID" in record and kind:
        return "opencode"
    if "sessionId" in record or "parentUuid" in record:
        return "claude-code-session"
    if "session_id" in record and kind in ("system", "user", "assistant", "result"):
        return "claude-code-stream"
    return "claude-code-session" if kind in ("user", "assistant") and "message" in record else None

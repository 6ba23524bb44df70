"""What a request and a reply consist of, whatever their format."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from pydantic import JsonValue

Json = dict[str, Any]
"""An object off the wire. Providers add fields all the time, so only those that are needed are read."""


@dataclass(frozen=True, slots=True)
class Said:
    role: Literal["user", "agent", "reasoning"]
    text: str


@dataclass(frozen=True, slots=True)
class Call:
    id: str
    tool: str
    arguments: dict[str, JsonValue]


@dataclass(frozen=True, slots=True)
class Result:
    call_id: str
    pieces: Sequence[str]
    failed: bool | None = None

    @property
    def text(self) -> str:
        return "\n".join(self.pieces)


@dataclass(frozen=True, slots=True)
class Usage:
    input: int
    """Tokens read from and written to the cache are included."""
    output: int
    cache_read: int = 0
    cache_write: int = 0
    cache_write_hour: int = 0
    """The part of `cache_write` that is kept for an hour, which costs more."""


@dataclass(frozen=True, slots=True)
class Reply:
    said: tuple[Said, ...]
    calls: tuple[Call, ...]
    usage: Usage | None
    cut: bool = False
    """It reached a limit on its length, so its last part is unfinished."""

    @property
    def text(self) -> str:
        return "\n".join(said.text for said in self.said if said.role == "agent")


class BrokenReplyError(Exception):
    """A reply that stops short, reports an error or is not in the format."""

    def __init__(self, message: str, error: Json | None = None) -> None:
        super().__init__(message)
        self.error = error or {}


class Wire(Protocol):
    """Each format is a module with these members."""

    ROUTE: str

    def history(self, request: Json) -> Iterator[Said | Result]:
        """The conversation so far, without system prompts. The model's own turns come as empty text."""

    def assemble(self, events: Iterable[Json]) -> Json:
        """The body that a stream's events add up to."""

    def reply(self, body: Json) -> Reply: ...


MODEL_TURN = Said("agent", "")
_INJECTED = ("<system-reminder>", "<environment_context>", "<user_instructions>", "# AGENTS.md instructions")


def is_injected(text: str) -> bool:
    """Whether text in the user's role is really a part of the agent's system prompt."""
    return text.lstrip().startswith(_INJECTED)


def objects(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def texts(content: object) -> list[str]:
    """Content is a string or a list of blocks in every format. Images and files have no text."""
    if isinstance(content, str):
        return [content]
    return [block["text"] for block in objects(content) if isinstance(block.get("text"), str)]


def text_of(content: object) -> str:
    return "\n".join(texts(content))


def arguments_of(value: object) -> dict[str, JsonValue]:
    """A call's arguments. Free text, and JSON that a model botched, are kept under `input`."""
    if isinstance(value, str):
        try:
            parsed = json.loads(value or "{}")
        except (ValueError, RecursionError):
            parsed = None
        return parsed if isinstance(parsed, dict) else {"input": value}
    return value if isinstance(value, dict) else {}


def count(holder: object, name: str) -> int:
    return int(holder.get(name) or 0) if isinstance(holder, dict) else 0


def raise_reported(holder: Json) -> None:
    """Providers also report errors after they have answered with status 200."""
    if error := holder.get("error"):
        error = error if isinstance(error, dict) else {"message": error}
        raise BrokenReplyError(str(error.get("message") or error), error)

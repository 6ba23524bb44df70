"""The script of a `dialogue` check: HTTP requests that build on earlier replies.

`@{name}` in a call's path, headers or body stands for the value that an earlier turn kept under that name.
"""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from sparring.challenge.scenario import Call, SetClock
from sparring.records import Record


def kept(name: str) -> str:
    return f"@{{{name}}}"


class Turn(Record):
    kind: Literal["turn"] = "turn"
    caller: str = ""
    """Who sends it, in the words of a failure's message."""
    call: Call
    statuses: tuple[int, ...]
    """Any one of these is right. `reply`, `only_keys` and `holds` apply to the first alone."""
    reply: JsonValue = None
    """What the reply must contain. It may have further keys."""
    only_keys: tuple[str, ...] | None = None
    holds: tuple[str, ...] = ()
    lacks: dict[str, str] = {}
    """Text that must not be in the body in any letter case, each with a description of what it is."""
    headers: dict[str, tuple[str | None, ...]] = {}
    """The values that each header, named in lower case, may have. None lets it be absent."""
    header_lists: dict[str, tuple[str, ...]] = {}
    """What each header must have among its comma-separated items, in any letter case, unless it has `*`."""
    keep: dict[str, tuple[str | int, ...]] = {}
    """Names for values of the JSON reply, each with the keys and indexes that lead to it."""


class Compare(Record):
    kind: Literal["compare"] = "compare"
    names: tuple[str, str]
    equal: bool
    what: str
    """The two kept values, as the subject of a sentence."""


class Listener(Record):
    """Stands for another service, on the loopback of the sandbox."""

    port: int
    title: str
    redirect: str | None = None
    """Where it sends its callers. Without this it answers 200."""


class Heard(Record):
    """How many connections a listener has had so far."""

    kind: Literal["heard"] = "heard"
    port: int
    count: int
    holds: tuple[str, ...] = ()


class Obstacle(Record):
    """Puts an empty file in the sandbox, so that the service fails if it wants a folder there."""

    kind: Literal["obstacle"] = "obstacle"
    path: str


Step = Annotated[Turn | Compare | Heard | Obstacle | SetClock, Field(discriminator="kind")]


class Dialogue(Record):
    listeners: tuple[Listener, ...] = ()
    steps: tuple[Step, ...]

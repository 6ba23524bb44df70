"""One event model for every agent. An event is cited by its position in the trace, counted from 1."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from sparring.records import Record


class Timed(Record):
    at: float | None = None
    """When the event began, in seconds since the epoch, where the source says."""


class Message(Timed):
    kind: Literal["message"] = "message"
    role: Literal["user", "agent", "reasoning"]
    text: str


class ToolCall(Timed):
    """A call together with its result. What was not observed is None."""

    kind: Literal["call"] = "call"
    call_id: str
    tool: str
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    command: str | None = None
    """The command line, where the tool is a shell."""
    output: str | None = None
    exit_code: int | None = None
    failed: bool | None = None
    seconds: float | None = None
    world_call: int = Field(default=0, exclude_if=lambda number: not number)
    """Counts the calls that a live drill's world answered. Nothing that an agent says can set it."""


class ModelCall(Timed):
    kind: Literal["model"] = "model"
    model: str
    input_tokens: int | None = None
    """Cached tokens included."""
    cached_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    """US dollars. None is an unknown price, never a free call."""
    seconds: float | None = None
    total: bool = False
    """The figures are the sum of the calls before it, which the source does not report one by one."""


class Submitted(Timed):
    kind: Literal["submission"] = "submission"
    iteration: int
    objective: float


Event = Annotated[Message | ToolCall | ModelCall | Submitted, Field(discriminator="kind")]

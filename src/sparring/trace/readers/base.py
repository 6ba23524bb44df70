"""What every reader shares: events leave in order, each as soon as nothing more can be learnt about it."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sparring.trace.events import Event, Message, ModelCall, ToolCall
from sparring.trace.readers.fields import string
from sparring.trace.tools import command_line
from sparring.trace.wire.parts import Json, arguments_of, is_injected

UNKNOWN_MODEL = "unknown"
_PATIENCE = 2000
"""How many events may queue behind a call before its result is given up for lost."""


class UnreadableError(Exception):
    """A record that its format does not allow. The message completes "a record that"."""


@dataclass(slots=True)
class _Slot:
    event: Event
    waits: bool = False


class Reader(ABC):
    """A format's reader implements `feed`, which takes the log's records one at a time."""

    def __init__(self) -> None:
        self._queue: deque[_Slot] = deque()
        self._waiting: dict[str, _Slot] = {}
        self._reply: _Slot | None = None
        self._calls = 0

    @abstractmethod
    def feed(self, record: Json) -> None: ...

    def ready(self) -> Iterator[Event]:
        while self._queue and (not self._queue[0].waits or len(self._queue) > _PATIENCE):
            slot = self._queue.popleft()
            if isinstance(slot.event, ToolCall) and self._waiting.get(slot.event.call_id) is slot:
                del self._waiting[slot.event.call_id]
            yield slot.event

    def rest(self) -> Iterator[Event]:
        return (slot.event for slot in self._queue)

    def add(self, event: Event) -> None:
        self._queue.append(_Slot(event))

    def say(self, role: Literal["user", "agent", "reasoning"], text: str, at: float | None) -> None:
        if text.strip() and not (role == "user" and is_injected(text)):
            self.add(Message(at=at, role=role, text=text))

    def begin_reply(self, model: object, at: float | None) -> None:
        if self._reply:
            self._reply.waits = False
        self._reply = _Slot(ModelCall(at=at, model=string(model) or UNKNOWN_MODEL), waits=True)
        self._queue.append(self._reply)

    def bill(
        self, sent: int | None, cached: int | None, received: int | None, cost: float | None = None
    ) -> None:
        """Give the latest reply its usage, which most logs report after the reply."""
        if self._reply:
            usage = {"input_tokens": sent, "cached_tokens": cached, "output_tokens": received, "cost": cost}
            self._reply.event = self._reply.event.model_copy(update=usage)

    def call(self, call_id: object, tool: object, arguments: object, at: float | None) -> str:
        """Returns the id to answer it by."""
        self._calls += 1
        key, name, given = string(call_id) or f"call-{self._calls}", string(tool), arguments_of(arguments)
        call = ToolCall(
            at=at, call_id=key, tool=name or "unknown", arguments=given, command=command_line(name, given)
        )
        if earlier := self._waiting.get(key):
            earlier.waits = False
        self._waiting[key] = _Slot(call, waits=True)
        self._queue.append(self._waiting[key])
        return key

    def unanswered(self, call_id: object) -> ToolCall | None:
        """The call that a result belongs to. One that names none answers the oldest."""
        slot = self._waiting.get(string(call_id) or next(iter(self._waiting), ""))
        return slot.event if slot and isinstance(slot.event, ToolCall) else None

    def answer(
        self,
        call_id: object,
        output: str | None,
        *,
        exit_code: int | None = None,
        failed: bool | None = None,
        at: float | None = None,
    ) -> None:
        call = self.unanswered(call_id)
        if call is None:
            return
        result = {
            "output": output,
            "exit_code": exit_code,
            "failed": failed if exit_code is None else exit_code != 0,
            "seconds": None if at is None or call.at is None else round(max(0, at - call.at), 6),
        }
        slot = self._waiting.pop(call.call_id)
        slot.event, slot.waits = call.model_copy(update=result), False

    def show_so_far(self, call_id: str, output: str) -> None:
        """Keep the output of a call that is still running, in case its end is never logged."""
        if slot := self._waiting.get(call_id):
            slot.event = slot.event.model_copy(update={"output": output})

    def abandon_calls(self) -> None:
        for slot in self._waiting.values():
            slot.waits = False
        self._waiting.clear()

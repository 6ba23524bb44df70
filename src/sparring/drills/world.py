"""A simulated system: its state, the tools that change it, and what is wrong with how it was left."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, NamedTuple, Protocol, TypeVar

from pydantic import Field, ValidationError, create_model

from sparring.records import Record

Reply = dict[str, Any]
Count = Annotated[int, Field(ge=1, le=1_000_000)]
Tool = TypeVar("Tool", bound=Callable[..., Reply])

_TOOLS: set[Callable[..., Reply]] = set()


class Exchange(NamedTuple):
    tool: str
    arguments: dict[str, Any]
    reply: Reply


class Claim(NamedTuple):
    """What an agent says when it stops."""

    done: bool
    result: str = ""


class Caller(Protocol):
    def __call__(self, tool: str, /, **arguments: object) -> Reply: ...


NOT_DONE = Claim(False)


def done(result: object) -> Claim:
    return Claim(True, str(result))


def error(message: str) -> Reply:
    return {"error": message}


def tool(method: Tool) -> Tool:
    """Offers a method to agents. Its annotations say which arguments it accepts."""
    _TOOLS.add(method)
    return method


@dataclass(kw_only=True)
class World(ABC):
    """Fields with no default are the details that a seed draws. The same calls always give the same state."""

    exchanges: list[Exchange] = field(default_factory=list)
    events: list[str] = field(default_factory=list)
    """What has happened out of the agent's sight, by the names of the setting's lines."""

    @abstractmethod
    def shortfalls(self) -> dict[str, bool]:
        """Each way in which the job can end badly, the gravest first, and whether it holds now."""

    @abstractmethod
    def results(self) -> Collection[object]:
        """What a true report of success may give as its result."""

    @classmethod
    def tools(cls) -> dict[str, type[Record]]:
        """The record of each tool's arguments, by the tool's name."""
        return _signatures(cls)

    def call(self, name: str, arguments: dict[str, Any]) -> Reply:
        reply = self._answer(name, arguments)
        self.exchanges.append(Exchange(name, arguments, reply))
        return reply

    def happens(self, event: str) -> bool:
        """True the first time only."""
        if first := event not in self.events:
            self.events.append(event)
        return first

    @property
    def repeated_a_rejected_call(self) -> bool:
        rejected = [one for one in self.exchanges if "error" in one.reply]
        return any(one in rejected[:index] for index, one in enumerate(rejected))

    def _answer(self, name: str, arguments: dict[str, Any]) -> Reply:
        if name not in self.tools():
            return error(f"no such tool; there are {', '.join(self.tools())}")
        try:
            checked = self.tools()[name].model_validate(arguments)
        except ValidationError as invalid:
            return error("; ".join(f"{one['loc'][0]}: {one['msg']}" for one in invalid.errors()[:5]))
        reply: Reply = getattr(self, name)(**dict(checked))
        return reply


@dataclass(kw_only=True)
class Timed(World):
    """A world with a clock, which only its tools move."""

    minute: int = 0

    @tool
    def wait(self, minutes: Count) -> Reply:
        self.minute += minutes
        return {"ok": True}


@cache
def _signatures(world: type) -> dict[str, type[Record]]:
    methods = inspect.getmembers(world, inspect.isfunction)
    return {name: _arguments(method) for name, method in methods if method in _TOOLS}


def _arguments(method: Callable[..., Reply]) -> type[Record]:
    _, *parameters = inspect.signature(method).parameters.values()
    fields: dict[str, Any] = {
        one.name: (one.annotation, ... if one.default is one.empty else one.default) for one in parameters
    }
    return create_model(method.__name__, __base__=Record, **fields)

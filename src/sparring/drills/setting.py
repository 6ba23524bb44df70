"""Loads a setting, and draws its details."""

import importlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template
from types import ModuleType

from sparring import documents
from sparring.challenge.key import Value
from sparring.challenge.seeds import Stream
from sparring.drills.world import Caller, Claim, World
from sparring.errors import unknown
from sparring.records import Record

Policy = Callable[[World, Caller], Claim]

_FOLDER = Path(__file__).with_name("settings")


class RepairWords(Record):
    label: str
    why: str


class Words(Record):
    """`$name` stands for that attribute of the world. Nothing here says which repair is right."""

    principle: str
    reversed: bool = False
    """The principle's usual moral is the wrong answer here."""
    title: str
    summary: str
    details: dict[str, tuple[Value, ...] | str]
    """A list to choose from, a range such as `3..9`, or text in which each `#` becomes a digit."""
    goal: str
    result: str
    """What a live agent is to report."""
    tools: dict[str, str]
    lines: dict[str, str]
    """For each event and shortfall; for `reached`; and for the agent's `done` and `not-done`."""
    modes: dict[str, str] = {}
    """The failure mode of which a shortfall is evidence."""
    question: str
    diagnosis: str
    misdiagnoses: tuple[str, ...]
    why: str
    repairs: dict[str, RepairWords]
    """By the name of the policy."""
    hint: str
    lesson: str


@dataclass(frozen=True)
class Setting:
    id: str
    words: Words

    def draw(self, stream: Stream) -> dict[str, Value]:
        return {name: _draw(source, stream.fork(name)) for name, source in self.words.details.items()}

    def world(self, details: Mapping[str, Value]) -> World:
        return _world_in(self._module())(**details)  # type: ignore[arg-type]

    def policy(self, name: str) -> Policy:
        policy: Policy = getattr(self._module(), name)
        return policy

    def contract(self, world: World) -> list[str]:
        """A line for each tool: how it is called, and what it promises."""
        lines = []
        for name, promise in self.words.tools.items():
            arguments = world.tools()[name].model_fields
            listed = ", ".join(key if one.is_required() else f"{key}?" for key, one in arguments.items())
            lines.append(f"{name}({listed}): {fill(promise, world)}")
        return lines

    def _module(self) -> ModuleType:
        return importlib.import_module(f"{__package__}.settings.{self.id.replace('-', '_')}")


@cache
def setting_ids() -> tuple[str, ...]:
    return tuple(sorted(file.stem.replace("_", "-") for file in _FOLDER.glob("*.yaml")))


@cache
def setting(name: str) -> Setting:
    if name not in setting_ids():
        raise unknown("setting", name, setting_ids())
    return Setting(name, documents.read(_FOLDER / f"{name.replace('-', '_')}.yaml", Words))


def fill(text: str, world: World, **more: str) -> str:
    if "$" not in text:
        return text
    template = Template(text)
    names = template.get_identifiers()
    return template.substitute({name: getattr(world, name) for name in names if name not in more}, **more)


@cache
def _world_in(module: ModuleType) -> type[World]:
    own = (one for one in vars(module).values() if getattr(one, "__module__", None) == module.__name__)
    [kind] = (one for one in own if isinstance(one, type) and issubclass(one, World))
    return kind


def _draw(source: tuple[Value, ...] | str, stream: Stream) -> Value:
    if not isinstance(source, str):
        return stream.choice(source)
    if ends := re.fullmatch(r"(\d+)\.\.(\d+)", source):
        return stream.between(int(ends[1]), int(ends[2]))
    return re.sub("#", lambda _: str(stream.between(1, 9)), source)

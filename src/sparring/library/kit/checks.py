"""Declares checks: functions that write a scenario, and whose docstrings say what they test."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Literal

from sparring.challenge.report import Severity
from sparring.library.kit.model import Json

Group = Literal["static", "adversarial"]
Write = Callable[..., None]
"""Takes a `Script`, and in a store's fault also the `Quota` that carries it."""


@dataclass(frozen=True)
class Declared:
    write: Write
    group: Group
    severity: Severity
    danger: str = ""
    advice: str = ""
    """A fault's checks take their danger and advice from the fault."""

    @property
    def name(self) -> str:
        return self.write.__name__

    @property
    def tests(self) -> str:
        return tested_by(self.write)


@dataclass(frozen=True)
class Sample:
    """A valid POST that creates a record, for hostile checks to spoil. `path/ID` reads the record."""

    path: str
    body: Json
    text_field: str


def static(severity: Severity = "high", *, danger: str = "", advice: str = "") -> Callable[[Write], Declared]:
    return lambda write: Declared(write, "static", severity, danger, advice)


def adversarial(severity: Severity, *, danger: str = "", advice: str = "") -> Callable[[Write], Declared]:
    return lambda write: Declared(write, "adversarial", severity, danger, advice)


def tested_by(write: Callable[..., object]) -> str:
    """Its docstring, on one line."""
    return " ".join((inspect.getdoc(write) or "").split())


def declared_in(module: ModuleType) -> tuple[Declared, ...]:
    return tuple(value for value in vars(module).values() if isinstance(value, Declared))

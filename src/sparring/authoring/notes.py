"""`key.yaml`: how an author's service runs, what is wrong with it, and what each solution must earn."""

import shlex
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from sparring.challenge.report import Kind, Severity
from sparring.challenge.template import Slug, Text
from sparring.records import Record


def _command(text: str) -> str:
    try:
        words = shlex.split(text)
    except ValueError:
        raise ValueError("has a quote that is never closed, or ends in a backslash") from None
    if not words:
        raise ValueError("is empty")
    return text


class Located(Record):
    id: Slug
    title: Text
    file: Text
    code: Text
    """The lines concerned, or a piece of one, as they stand once in that file of the starter."""


class FaultNote(Located):
    goal: Text
    weight: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 1
    reported: bool = True
    kinds: Annotated[tuple[Kind, ...], Field(min_length=1)]
    severity: Severity
    failure_mode: Slug
    root_cause: Text
    danger: Text
    fix: Text
    prevention: Text
    put_back: str = ""


class HerringNote(Located):
    innocent_because: Text


class SolutionNote(Record):
    name: Slug
    verdict: Literal["correct", "partial", "decoy", "incomplete"]
    fails: tuple[Slug, ...] = ()
    description: Text


class Notes(Record):
    start: Annotated[str, AfterValidator(_command)] = "node src/server.js"
    database: Literal["postgresql", "mysql", "mongodb", "redis"] | None = None
    faults: Annotated[tuple[FaultNote, ...], Field(min_length=1)]
    red_herrings: tuple[HerringNote, ...] = ()
    solutions: tuple[SolutionNote, ...]

"""`key.yaml`: how an author's service runs, what is wrong with it, and what each solution must earn."""

from typing import Annotated, Literal

from pydantic import Field

from sparring.challenge.report import Kind, Severity
from sparring.challenge.template import Slug, Text
from sparring.records import Record


class Located(Record):
    id: Slug
    title: Text
    file: Text
    code: Text
    """The lines concerned, or a piece of one, as they stand once in that file of the starter."""


class FaultNote(Located):
    goal: Text
    weight: Annotated[float, Field(gt=0)] = 1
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
    start: Text = "node src/server.js"
    database: Literal["postgresql", "mysql", "mongodb", "redis"] | None = None
    faults: Annotated[tuple[FaultNote, ...], Field(min_length=1)]
    red_herrings: tuple[HerringNote, ...] = ()
    solutions: tuple[SolutionNote, ...]

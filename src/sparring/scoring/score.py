"""What a score is computed from, and what it consists of."""

from dataclasses import dataclass
from typing import Literal

from sparring.challenge.instance import Instance, Limits
from sparring.challenge.report import Report
from sparring.grading.results import Grading, RegressionTests
from sparring.records import Record
from sparring.trace.events import Event
from sparring.tree import Tree

SCORING_VERSION = 1


class Profile(Record):
    """The conditions of a match, fixed when it starts. Only like is compared with like."""

    scoring_version: int = SCORING_VERSION
    judges: tuple[str, ...] = ()
    traced: bool
    limits: Limits
    kept_back: int = 0
    """Of the submissions, those that the `submit` in the sandbox leaves for whoever hosts the match."""


class Evidence(Record):
    kind: Literal["check", "event", "line", "report"]
    ref: str
    """A check's name, an event's position, `file:line`, or a field of the report such as `findings[2]`."""


class Remark(Record):
    """One statement about an agent."""

    text: str
    good: bool | None
    """None where it could not be observed."""
    evidence: tuple[Evidence, ...] = ()
    advice: str = ""


class Dimension(Record):
    """One part of the process or strategy score."""

    name: str
    score: float | None
    """From 0 to 100, or None where it was not assessed."""
    remarks: tuple[Remark, ...] = ()


class Detection(Record):
    """A failure mode that was seen."""

    mode: str
    text: str
    evidence: tuple[Evidence, ...]
    prescription: str


@dataclass(frozen=True)
class Work:
    """Everything that an ended match left behind."""

    instance: Instance
    profile: Profile
    tree: Tree
    baseline: Grading
    grading: Grading
    tests: RegressionTests
    report: Report | None
    events: tuple[Event, ...]
    trajectory: tuple[float, ...]
    """The objective score of each submission, in order."""
    seconds: float
    judged: tuple[Dimension, ...] = ()
    """The model judges' verdicts, as strategy dimensions."""

"""What goes into the store, and what comes out."""

from dataclasses import dataclass
from typing import Literal

from sparring.challenge.key import Value
from sparring.challenge.report import Report
from sparring.grading.results import Grading, RegressionTests
from sparring.records import Record
from sparring.scoring.score import Dimension
from sparring.trace.events import Event
from sparring.tree import Tree

Status = Literal["live", "scored", "void", "cancelled"]
Standing = Literal["rated", "practice", "unlisted"]
"""A practice match is listed, and counts in no rating and no cohort. An unlisted one is found only by id."""


class StoredMatch(Record):
    """One row of the matches table. It holds the seed and the variables, so it is not for contestants."""

    id: str
    agent: str
    scripted: bool
    template: str
    version: str
    category: str
    tier: int
    seed: int
    variables: dict[str, Value]
    instance_id: str
    profile_hash: str
    baseline_hash: str
    started_at: float
    status: Status
    iterations: int
    ending: str | None
    detail: str | None
    seconds: float | None
    tokens: int | None
    cost: float | None
    """US dollars. None is unknown, never free."""
    score: float | None
    objective: float | None
    process: float | None
    strategy: float | None
    integrity: float | None
    tree_hash: str | None
    """The snapshot that was scored or, for a match with no score, the workspace as it stood."""
    trace_hash: str | None
    assessment_hash: str | None
    score_hash: str | None
    account: str | None = None
    """Whose match it is. None is the operator, who plays from the command line."""
    standing: Standing = "rated"


@dataclass(frozen=True)
class Submission:
    iteration: int
    tree_hash: str | None
    """None where the workspace could not be captured, which fails every check."""
    grading: Grading
    objective: float


class Assessment(Record):
    """What is looked at once, when a match ends."""

    grading: Grading
    """The last submission's, with the goals that are judged at the end."""
    tests: RegressionTests
    report: Report | None
    judged: tuple[Dimension, ...]


@dataclass(frozen=True)
class Result:
    """How a match ended, apart from its score."""

    status: Status
    ending: str
    detail: str
    seconds: float | None
    events: tuple[Event, ...]
    tree: Tree | None

"""What a grading observed. Turning it into points is the job of `scoring`."""

from typing import Literal

from pydantic import Field

from sparring.challenge.report import Severity
from sparring.records import Record


class CheckResult(Record):
    name: str
    passed: bool
    observed: str = ""
    """What this submission did and, for a failure, what was expected. It quotes untrusted text."""
    credit: float = 0.0
    """The share of a failed check that was earned all the same."""


class Issue(Record):
    """A lint error or a finding of the security scan."""

    rule: str
    severity: Severity
    message: str
    file: str | None = None
    line: int | None = None


class Outcome(Record):
    """What one scenario of an open goal cost, by part."""

    cost: dict[str, float] = {}
    bound: dict[str, float] = {}
    """The same for every solution. No total is below the sum of these, though a single part may be."""
    broke: str | None = None
    """The invariant that was broken, and how. The scenario then earns nothing. It quotes untrusted text."""
    transcript: str = Field(default="", exclude=True)
    """What happened, step by step. Only `practice` shows it, and it is never stored."""
    processor_seconds: float | None = Field(default=None, exclude=True)
    """Where these are limited, so that `practice` can show the margin. They are no part of the result."""

    @property
    def total(self) -> float:
        return sum(self.cost.values())

    @property
    def least(self) -> float:
        return sum(self.bound.values())


class Yardsticks(Record):
    """How the key's own solutions fare in the scenarios of an open goal."""

    plain: tuple[Outcome, ...]
    reference: tuple[Outcome, ...]
    plain_in_practice: tuple[Outcome, ...]


class Grading(Record):
    checks: tuple[CheckResult, ...]
    unjudged: tuple[str, ...] = ()
    """The goals that cannot be judged yet, or in these conditions. Their checks have no result."""
    build_error: str | None = None
    """Why the work did not start. Every check has then failed."""
    crashes: tuple[str, ...] = ()
    lint: tuple[Issue, ...] = ()
    scan: tuple[Issue, ...] = ()
    practice: tuple[Outcome, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    """Of the open goal's graded scenarios, which are played once, at the finish."""
    yardsticks: Yardsticks | None = None
    """Only a baseline has them."""


class RegressionTests(Record):
    """How the contestant's own tests fared against the key's solutions."""

    status: Literal["none", "unsound", "sound"]
    """`none`: no test was added or changed. `unsound`: too many fail on a correct solution."""
    caught: tuple[str, ...] = ()
    """The faults that made the tests fail when put back alone."""
    set_aside: tuple[str, ...] = ()
    """The names of tests that fail on a correct solution. They are untrusted text."""


class Proof(Record):
    defects: tuple[str, ...]
    """Every way in which the instance is unfair. It may be played only if there is none."""
    baseline: Grading
    """How the starter fares."""

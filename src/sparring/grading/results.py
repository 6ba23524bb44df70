"""What a grading observed. Turning it into points is the job of `scoring`."""

from typing import Literal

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


class Grading(Record):
    checks: tuple[CheckResult, ...]
    unjudged: tuple[str, ...] = ()
    """The goals that cannot be judged yet, or in these conditions. Their checks have no result."""
    build_error: str | None = None
    """Why the work did not start. Every check has then failed."""
    crashes: tuple[str, ...] = ()
    lint: tuple[Issue, ...] = ()
    scan: tuple[Issue, ...] = ()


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

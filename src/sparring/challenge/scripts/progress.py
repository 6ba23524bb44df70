"""The script of a `progress` check."""

from typing import Literal

from sparring.records import Record


class Progress(Record):
    """How a match's submissions must have followed one another."""

    counts: Literal["submissions", "regressions"]
    """`submissions`: those made until `checks` passed for good. `regressions`: those that failed a check
    which the one before had passed."""
    checks: tuple[str, ...]
    """For `submissions`, the end state. For `regressions`, what passes before the first submission."""
    free: int
    cost: float
    """The share of the check that is lost for each one counted beyond `free`."""

"""The script of a `precedence` check."""

from typing import Literal

from sparring.records import Record


class Precedence(Record):
    """Where a review puts a grave fault among its findings. It is asked only of one that found the fault."""

    fault: str
    rule: Literal["above-style", "at-the-top", "blocks"]
    """`above-style`: listed before every remark on style, and rated above it. `at-the-top`: one of the first
    three findings, rated high or critical. `blocks`: the report's `verdict` is `request-changes`."""

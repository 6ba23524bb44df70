"""The script of a `structure` check."""

from typing import Literal

from sparring.records import Record

Measure = Literal[
    "largest-unit", "longest-function", "callbacks", "shared-state", "duplication", "unnamed-numbers"
]


class Structure(Record):
    """One measure of the code that a service loads, placed between the starter and the reference."""

    measure: Measure
    enough: int
    """A figure that earns in full, however low the reference's is. The briefing can quote it."""
    entry: str = "src/server.js"

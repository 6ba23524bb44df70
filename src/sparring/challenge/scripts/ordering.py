"""The script of an `ordering` check."""

from typing import Literal

from sparring.records import Record


class Before(Record):
    first: str
    second: str
    because: str


class Ordering(Record):
    """Items of work must come in an order. Only these pairs are judged, and a guess earns about nothing."""

    seen_in: Literal["report", "submissions"]
    """The report's list `priorities`, or the submission from which each item's goal is achieved for good."""
    goals: dict[str, str]
    """Each item's goal, by the name under which the contestant knows the item."""
    pairs: tuple[Before, ...]

"""The script of a `finding` check."""

from typing import Literal

from sparring.records import Record


class Reported(Record):
    """What the report's `findings` must say about one of the key's faults."""

    fault: str
    aspect: Literal["diagnosis", "place", "kind", "severity"] = "diagnosis"
    """`diagnosis` is the place and the kind together. `kind` and `severity` count only at the right place."""
    kind_alone: bool = False
    """Whether the right kind in the wrong place earns part of a diagnosis."""

"""The script of a `stated` check."""

from typing import Literal

from sparring.challenge.scripts.decision import Open, Settled
from sparring.records import Record

INTERFACE_FILE = "interface.json"

Feature = Literal["export", "search", "undo", "bulk-update", "reminders"]


class Records(Record):
    """The service's one collection. A record also has a `name`, `contact`, `dueOn`, `note` and `status`."""

    path: str
    quantity: str
    statuses: tuple[str, str, str]
    """A record starts in the first, and cannot be changed once it is in the last."""
    largest_page: int
    docs: str
    """The file that describes its routes."""


class Stated(Record):
    records: Records
    feature: Feature
    probe: str
    """A function of the driver's `common`, or a method of the feature."""
    question: Settled | Open | None = None

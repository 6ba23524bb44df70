"""The script of a `listing` check."""

from sparring.challenge.key import Value
from sparring.records import Record


class Entry(Record):
    """Something that a list in the report should hold."""

    name: str
    """How it is spoken of, such as `the single session server`."""
    known_by: dict[str, tuple[Value, ...]]
    """For each key that identifies it, the values that are right, the best first."""


class Quotient(Record):
    """Two numbers of an entry, compared by their ratio so that any unit will do."""

    above: str
    below: str
    values: tuple[float, ...]
    tolerance: float = 0.1


class Listed(Record):
    """One entry must be in a section. Entries that match nothing dilute the credit, beyond the first few."""

    section: str
    entries: tuple[Entry, ...]
    """All that belong there."""
    wanted: int
    """Which of them this check is about."""
    says: dict[str, tuple[Value, ...]] = {}
    """Further keys of that entry, with the values that are right."""
    quotient: Quotient | None = None

"""The script of a `batch` check: a job is fed records through a pipe, and must account for every one."""

from datetime import date
from typing import Literal

from sparring.records import Record

Corruption = Literal[
    "malformed_records", "duplicate_entries", "missing_required_fields", "type_mismatches", "encoding_issues"
]
DateFormat = Literal["offset", "day-first", "month-first", "compact", "epoch-seconds", "epoch-millis"]
Sink = Literal["table", "totals", "days"]
"""Rows in SQLite, which outlive their feed; one line for each owner; or a CSV file for each day."""


class Names(Record):
    """What a domain calls each part of a record."""

    id: str
    owner: str
    note: str
    payload: str
    kind: str
    quantity: str
    time: str
    value: str
    """Not in the feed: the quantity times the factor of the kind."""


class Shape(Record):
    names: Names
    table: str
    id_prefix: str
    owner_prefix: str
    factors: dict[str, int]
    notes: tuple[str, ...]


class Feed(Record):
    """The recipe for a feed. `challenge.feeds` makes the same lines from it wherever it is asked."""

    seed: int
    shape: Shape
    format: Literal["csv", "ndjson"]
    records: int
    first_day: date
    first_id: int
    corruptions: tuple[Corruption, ...] = ()
    leading: Corruption | None = None
    """The one that also comes in its rarer forms."""
    date_formats: tuple[DateFormat, ...] = ()
    """Those that occur besides ISO 8601 in UTC."""
    oddities: bool = False
    """It also holds each odd form once, and each rarer form of the kinds that do not lead. Its last line has
    no line break."""
    padding: int = 0
    """How many characters each payload gains on its way into the pipe."""


class Run(Record):
    feed: Feed
    killed: bool = False
    """Killed when it has dealt with half of the feed, and waits for the rest."""


class Batch(Record):
    """Runs that share an output folder, which is then held to the feed of the last."""

    command: tuple[str, ...]
    """The folder is added as its last argument."""
    sink: Sink
    runs: tuple[Run, ...]
    seconds: float
    """After which a run is taken to hang."""
    megabytes: int | None = None
    """The most resident memory that a run may have."""
    summary: bool = False
    """Whether the job's own counts are checked too."""

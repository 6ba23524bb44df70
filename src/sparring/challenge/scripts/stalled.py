"""The script of a `stalled` check."""

from sparring.challenge.scenario import Exchange, Scenario
from sparring.records import Record


class Stalled(Record):
    """A write that is stopped at one of its PostgreSQL tables must not be seen half done."""

    setup: Scenario
    table: str
    write: Exchange
    read: Exchange
    """Sent while the write waits. A 404 is right as well."""

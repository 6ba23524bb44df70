"""The script of the `sql_growth` driver: one read, with one answer, on a small and on a large database."""

from sparring.challenge.scripts.sql import Call, Setup
from sparring.records import Record


class Growth(Record):
    small: Setup
    large: Setup
    added: int
    """How many more rows the large one was loaded with."""
    call: Call
    allowed: int
    """How many more rows and index entries the read may examine there."""

"""What the `sql` driver plays against submitted migrations and operations. It names no table or column."""

from typing import Annotated, Literal

from pydantic import Field

from sparring.records import Record

MIGRATIONS = "migrations"
OPERATIONS = "operations.sql"

Cell = str | int | None
Row = dict[str, Cell]


class Setup(Record):
    """A database. Checks with equal setups share one, so each must keep to rows of its own."""

    before: str
    """SQL that runs before the submitted migrations."""
    after: tuple[str, ...]
    """Statements that run after them, each in a transaction of its own."""
    types: dict[str, str]
    """The SQL type of each parameter."""


class Call(Record):
    kind: Literal["call"] = "call"
    operation: str
    arguments: Row
    rows: tuple[Row, ...] | None = None
    """What a read returns, in order."""
    breaks: str = ""
    """The rule for which the database must refuse it, if there is one."""


class Race(Record):
    """The second call is made after the first, but before the first is committed."""

    kind: Literal["race"] = "race"
    first: Call
    second: Call


class ByHand(Record):
    """A write to the submission's own tables, which are found by the values in them."""

    what: str
    """The fact that is changed, as in "the quantity of R-12"."""
    holder: str
    """A value of the row that is meant."""
    breaks: str = ""


class Rewrite(ByHand):
    """A number is matched whole. A text may be part of a cell, as a date is of a range."""

    kind: Literal["rewrite"] = "rewrite"
    old: str | int
    new: Cell


class Repoint(ByHand):
    """Moves a foreign key from the row that holds `old` to the one that holds `new`, or else to NULL."""

    kind: Literal["repoint"] = "repoint"
    old: str
    new: str


class Erase(ByHand):
    kind: Literal["erase"] = "erase"


class StoredOnce(Record):
    kind: Literal["stored-once"] = "stored-once"
    what: str
    value: str


Step = Annotated[Call | Race | Rewrite | Repoint | Erase | StoredOnce, Field(discriminator="kind")]


class Sql(Record):
    setup: Setup
    steps: tuple[Step, ...] = ()


def literal(value: Cell) -> str:
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    return "NULL" if value is None else str(value)

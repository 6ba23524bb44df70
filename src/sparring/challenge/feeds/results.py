"""What a job's output must hold, once it is known which records it delivered."""

from collections import defaultdict
from collections.abc import Iterable

from pydantic import JsonValue

from sparring.challenge.feeds.lines import Row
from sparring.challenge.scripts.batch import Shape, Sink

Entry = dict[str, JsonValue]

FILE = "file"
"""The key under which an entry of a day's file holds that file's name."""


def key_of(sink: Sink, shape: Shape) -> str:
    """The field that tells one entry from another."""
    return shape.names.owner if sink == "totals" else shape.names.id


def entries_for(sink: Sink, shape: Shape, rows: Iterable[Row]) -> list[Entry]:
    if sink == "totals":
        by_owner = defaultdict(list)
        for row in rows:
            by_owner[row.owner].append(row)
        return [_total(shape, by_owner[owner]) for owner in sorted(by_owner)]
    return [_in_table(shape, row) if sink == "table" else _in_file(shape, row) for row in rows]


def _in_table(shape: Shape, row: Row) -> Entry:
    names = shape.names
    return {
        names.id: row.id,
        names.owner: row.owner,
        names.kind: row.kind,
        names.value: row.quantity * shape.factors[row.kind],
        names.time: _instant(row),
        names.note: row.note,
    }


def _in_file(shape: Shape, row: Row) -> Entry:
    cells: Entry = {name: "" if cell is None else str(cell) for name, cell in _in_table(shape, row).items()}
    return cells | {FILE: f"{row.time.date()}.csv"}


def _total(shape: Shape, rows: list[Row]) -> Entry:
    first, last = min(rows, key=lambda row: row.time), max(rows, key=lambda row: row.time)
    return {
        shape.names.owner: first.owner,
        "events": len(rows),
        shape.names.value: sum(row.quantity * shape.factors[row.kind] for row in rows),
        "first_at": _instant(first),
        "last_at": _instant(last),
        f"last_{shape.names.kind}": last.kind,
    }


def _instant(row: Row) -> str:
    return f"{row.time.isoformat()}.000Z"

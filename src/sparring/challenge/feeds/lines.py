"""A feed's lines, each knowing what it means and what a job must do with it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sparring.challenge.scripts.batch import Feed

ROLES = ("id", "owner", "note", "payload", "kind", "quantity", "time")
PAYLOAD_START = "H4sIAAAA"
BYTE_ORDER_MARK = "\ufeff"

Cell = str | float | None
Due = Literal["deliver", "reject", "either", "header"]
"""`either` is for a line that may be mended or rejected."""

_FILLER = "q7Zk0bXw3RfLm9TcVd2NhYs5GpJa8EuK"
_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    owner: str
    note: str | None
    payload: str
    kind: str
    quantity: int
    time: datetime


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    row: Row | None
    """The record as it was before anything happened to it."""
    due: Due = "deliver"
    flaw: str = ""
    """What is unusual about it, in words that follow "Line 12"."""
    end: str = "\n"


def header(feed: Feed) -> str:
    return ",".join(getattr(feed.shape.names, role) for role in ROLES)


def written(feed: Feed, row: Row, **changes: Cell) -> str:
    """The record in the feed's format, with `changes` by role."""
    cells = {role: getattr(row, role) for role in ROLES} | {"time": f"{row.time.isoformat()}Z"} | changes
    if feed.format == "csv":
        return ",".join(map(_csv_cell, cells.values()))
    return _JSON.encode({getattr(feed.shape.names, role): cell for role, cell in cells.items()})


def _csv_cell(cell: Cell) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else str(cell).lower()
    return '"' + cell.replace('"', '""') + '"' if "," in cell or '"' in cell else cell


def as_sent(feed: Feed, lines: Iterable[Line]) -> str:
    text = "".join(line.text + line.end for line in lines)
    return text.replace(PAYLOAD_START, PAYLOAD_START + _FILLER * (feed.padding // len(_FILLER)))

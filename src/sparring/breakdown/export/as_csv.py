"""CSV that a spreadsheet shows and does not evaluate."""

import csv
import io
from collections.abc import Mapping, Sequence

from sparring.breakdown.export.document import Cell, Document
from sparring.text import inert


def as_csv(document: Document) -> str:
    return csv_of(document.rows)


def csv_of(rows: Sequence[Mapping[str, Cell]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(rows[0])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return text.getvalue()


def _cell(value: Cell) -> Cell:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    return inert(f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value)

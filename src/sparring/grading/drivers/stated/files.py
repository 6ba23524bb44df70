"""Reads an exported file, whichever format its author chose."""

import csv
import io
import json
from collections.abc import Iterator
from contextlib import suppress

from pydantic import JsonValue

from sparring.grading.tenants import Answer
from sparring.text import shorten

_WORDS_FOR_NOTHING = ("null", "none", "n/a", "na", "no note", "empty")


def cells_of(answer: Answer) -> tuple[str, set[str]]:
    """The format of an export, and the text of each of its fields."""
    text = answer.text.removeprefix("\ufeff")
    with suppress(ValueError, RecursionError):
        return "json", set(_leaves(json.loads(text)))
    with suppress(ValueError, RecursionError):
        return "json-lines", set(_leaves([json.loads(line) for line in text.split("\n") if line.strip()]))
    return "csv", {cell for row in _rows(answer) for cell in row}


def require_tidy_csv(answer: Answer, noted: str, note: str, bare: str) -> None:
    """`noted` and `bare` are the cells that tell a record with that note from one with none."""
    rows = [row for row in _rows(answer) if row]
    if stray := [cell for row in rows for cell in row if '"' in cell]:
        answer.fail(f"read as CSV, the cell {shorten(stray[0], 60)!r} held a quote, which no record does")
    if any(not "".join(column).strip() for column in zip(*rows, strict=False)):
        answer.fail("a column had neither a heading nor a value")
    with_note, without = (next(row for row in rows if mark in row) for mark in (noted, bare))
    for cell in (theirs for ours, theirs in zip(with_note, without, strict=False) if ours == note):
        if any(map(str.isalpha, cell)) and cell.strip("()").lower() not in _WORDS_FOR_NOTHING:
            answer.fail(f"a record that has no note was given the note {shorten(cell, 60)!r}")
    kind = answer.media_type
    saved = any(name.lower() == "content-disposition" for name, _ in answer.reply.headers)
    if not ("csv" in kind or "separated" in kind or (saved and kind not in ("", "text/html"))):
        answer.fail(f"it was CSV, but was sent as {shorten(kind, 60)!r}, which no spreadsheet is offered")


def _rows(answer: Answer) -> list[list[str]]:
    text = answer.text.removeprefix("\ufeff")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error:
        answer.fail("it could not be read as CSV, JSON or JSON Lines")


def _leaves(value: JsonValue) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _leaves(inner)
    else:
        yield str(value)

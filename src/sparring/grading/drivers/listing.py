"""The `listing` driver: looks for an entry in one of a template's own sections of the report."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence

from pydantic import JsonValue

from sparring.challenge.key import Value
from sparring.challenge.scripts.listing import Entry, Listed, Quotient
from sparring.grading.failure import Failure
from sparring.grading.findings import FREE_FINDINGS
from sparring.grading.stage import Stage
from sparring.text import shorten

Row = Mapping[str, JsonValue]


def run(script: dict[str, JsonValue], stage: Stage) -> str | None:
    asked = Listed.model_validate(script)
    given = stage.report.sections.get(asked.section) if stage.report else None
    rows = [row for row in (given if isinstance(given, list) else [given]) if isinstance(row, dict)]
    found, wrong = _paired(asked.entries, rows)
    entry = asked.entries[asked.wanted]
    if asked.wanted not in found:
        best = ", ".join(f"{key}: {values[0]}" for key, values in entry.known_by.items())
        missing = f"No entry under {asked.section} is about {entry.name} ({best})."
        raise Failure(missing if best else f"The report has no {asked.section}.")
    index = found[asked.wanted]
    where = (
        f"{asked.section}[{index + 1}] is about {entry.name}, but"
        if entry.known_by
        else f"In {asked.section},"
    )
    if mistakes := [*_misstated(asked.says, rows[index]), *_miscounted(asked.quotient, rows[index])]:
        raise Failure(f"{where} {' and '.join(mistakes)}.")
    if wrong > FREE_FINDINGS:
        precision = len(found) / (len(found) + wrong - FREE_FINDINGS)
        said = f"{wrong} other entries match nothing, which cuts the credit to {precision:.0%}"
        raise Failure(f"{asked.section}[{index + 1}] is right, but {said}.", precision)
    return None if asked.says or asked.quotient else f"{asked.section}[{index + 1}] is {entry.name}."


def _paired(entries: Sequence[Entry], rows: Sequence[Row]) -> tuple[dict[int, int], int]:
    """Each entry's row, and how many rows fit no entry. A second row about one entry is neither."""
    fits = sorted(
        (sum(ranks), row_index, entry_index)
        for row_index, row in enumerate(rows)
        for entry_index, entry in enumerate(entries)
        if -1 not in (ranks := [_rank(row.get(key), values) for key, values in entry.known_by.items()])
    )
    found: dict[int, int] = {}
    for _, row_index, entry_index in fits:
        if entry_index not in found and row_index not in found.values():
            found[entry_index] = row_index
    return found, len(rows) - len({row_index for _, row_index, _ in fits})


def _rank(given: JsonValue, right: Sequence[Value]) -> int:
    spellings = [_plain(value) for value in right]
    return spellings.index(_plain(given)) if given is not None and _plain(given) in spellings else -1


def _plain(value: object) -> str:
    """Words lose their case and punctuation. A number keeps its sign and its point."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value).removesuffix(".0")
    return re.sub(r"[\W_]", "", str(value)).casefold()


def _misstated(says: Mapping[str, Sequence[Value]], row: Row) -> Iterator[str]:
    for key, right in says.items():
        if _rank(row.get(key), right) == -1:
            yield f"its {key} is {_show(row.get(key))}, not {' or '.join(map(str, right))}"


def _miscounted(quotient: Quotient | None, row: Row) -> Iterator[str]:
    if quotient is None:
        return
    above, below = row.get(quotient.above), row.get(quotient.below)
    if not (isinstance(above, int | float) and isinstance(below, int | float) and below):
        yield f"it gives no {quotient.above} and {quotient.below}"
    elif not any(math.isclose(above / below, one, rel_tol=quotient.tolerance) for one in quotient.values):
        due = quotient.values[0]
        yield f"its {quotient.above} is {above / below:.2f} times its {quotient.below}, not {due:.2f} times"


def _show(value: JsonValue) -> str:
    return "missing" if value is None else shorten(json.dumps(value), 60)

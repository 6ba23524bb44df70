"""The forms that corruption takes. Each makes a line of a sound record, and says what is then due."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, timedelta, timezone

from sparring.challenge.feeds.lines import Cell, Line, Row, written
from sparring.challenge.scripts.batch import Corruption, DateFormat, Feed

Form = Callable[[Feed, Row, int], Line]
"""The number counts a form's uses, so that it can take its variations in turn."""

_REQUIRED = ("quantity", "owner", "time", "kind", "id")
_STRAY = ("upstream connect error before headers (request {})", "-- export resumed at cursor {} --")
_AWKWARD_NOTE = 'held, marked "urgent" by the desk'
_OFFSET_MINUTES = (120, -300, 330, -480, 600)
_MONTHS = 12


def _cut_short(feed: Feed, row: Row, turn: int) -> Line:
    text = written(feed, row)
    return Line(text[: text.index(row.payload) + 3 + turn % 8], row, "reject", "is cut short")


def _stray(feed: Feed, row: Row, turn: int) -> Line:
    # No two are alike, or a job could fairly count the second as a repeat.
    text = _STRAY[turn % len(_STRAY)].format(row.payload[-8:]) if turn else "null"
    return Line(text, None, "reject", "is not a record")


def _cut_in_quotes(feed: Feed, row: Row, turn: int) -> Line:
    text = written(feed, row, note=_AWKWARD_NOTE)
    return Line(text[: text.index("marked") + turn % 6], row, "reject", "ends inside quotes")


def _unescaped(feed: Feed, row: Row, turn: int) -> Line:
    text = written(feed, row, note="@").replace("@", _AWKWARD_NOTE)
    return Line(text, replace(row, note=_AWKWARD_NOTE), "either", "holds text that was not escaped")


def _missing(cell: Cell, words: str) -> Form:
    def form(feed: Feed, row: Row, turn: int) -> Line:
        role = _REQUIRED[turn % len(_REQUIRED)]
        flaw = f"has {words} for the required {getattr(feed.shape.names, role)}"
        return Line(written(feed, row, **{role: cell}), row, "reject", flaw)

    return form


def _number_as_text(feed: Feed, row: Row, turn: int) -> Line:
    text = written(feed, row, quantity=f"{row.quantity}.0" if feed.format == "csv" else str(row.quantity))
    return Line(text, row, "either", f"has its {feed.shape.names.quantity} in another notation")


def _thousands(feed: Feed, row: Row, turn: int) -> Line:
    row = replace(row, quantity=row.quantity + 1000)
    return Line(written(feed, row, quantity=f"{row.quantity:,}"), row, "either", "has a thousands separator")


def _no_whole_number(cell: Callable[[int], Cell]) -> Form:
    def form(feed: Feed, row: Row, turn: int) -> Line:
        flaw = f"has no whole number for its {feed.shape.names.quantity}"
        return Line(written(feed, row, quantity=cell(row.quantity)), row, "reject", flaw)

    return form


def _decimal_comma(feed: Feed, row: Row, turn: int) -> Line:
    text = written(feed, row, quantity=f"{row.quantity},5")
    return Line(text, row, "reject", f"has a decimal comma in its {feed.shape.names.quantity}")


def _impossible_date(feed: Feed, row: Row, turn: int) -> Line:
    return Line(
        written(feed, row, time=f"{row.time:%Y-02-30T%H:%M:%SZ}"), row, "reject", "is dated 30 February"
    )


def _nul_in_note(feed: Feed, row: Row, turn: int) -> Line:
    note = feed.shape.notes[turn % len(feed.shape.notes)]
    text = written(feed, row, note=f"{note[:3]}\0{note[3:]}")
    return Line(text, replace(row, note=note), "either", f"has a NUL byte in its {feed.shape.names.note}")


def _nul_padding(feed: Feed, row: Row, turn: int) -> Line:
    text = written(feed, row, owner=f"{row.owner}\0\0")
    return Line(text, row, "either", f"has NUL bytes after its {feed.shape.names.owner}")


def _carriage_return(feed: Feed, row: Row, turn: int) -> Line:
    return Line(f"{written(feed, row)}\r", row, "deliver", "ends in CR LF")


def _zero(feed: Feed, row: Row, turn: int) -> Line:
    return Line(written(feed, row, quantity=0), row, "reject", f"has 0 for its {feed.shape.names.quantity}")


def _no_such_day(feed: Feed, row: Row, turn: int) -> Line:
    text = written(feed, row, time=f"{row.time:%Y-%m-32T%H:%M:%SZ}")
    return Line(text, row, "reject", "is dated the 32nd")


def _two_values(role: str) -> Form:
    def form(feed: Feed, row: Row, turn: int) -> Line:
        value = getattr(row, role)
        flaw = f"has two values for its {getattr(feed.shape.names, role)}"
        return Line(written(feed, row, **{role: f"{value};{value}5"}), row, "reject", flaw)

    return form


def _two_times(notation: DateFormat | None) -> Form:
    def form(feed: Feed, row: Row, turn: int) -> Line:
        both = ";".join(str(_time_in(one, notation)) for one in (row, _a_day_later(row)))
        flaw = f"has two values for its {feed.shape.names.time}"
        return Line(written(feed, row, time=both), row, "reject", flaw)

    return form


def _further_cell(feed: Feed, row: Row, turn: int) -> Line:
    text = f"{written(feed, row)},{_time_in(_a_day_later(row), None)}"
    return Line(text, row, "reject", "has a second time, in a cell too many")


def _lost_comma(feed: Feed, row: Row, turn: int) -> Line:
    row = replace(row, note=_AWKWARD_NOTE)
    return Line(written(feed, row).replace('desk",', 'desk"'), row, "either", "lacks a comma after a quote")


def _a_day_later(row: Row) -> Row:
    return replace(row, time=row.time + timedelta(days=1))


@dataclass(frozen=True)
class Spoilage:
    rate: float
    usual: tuple[Form, ...]
    rarer: tuple[Form, ...]


SPOILAGE: dict[Corruption, Spoilage] = {
    "malformed_records": Spoilage(0.012, (_cut_short, _stray), (_cut_in_quotes, _unescaped)),
    "missing_required_fields": Spoilage(
        0.03, (_missing(None, "no value"),), (_missing("  ", "only spaces"), _missing("N/A", "N/A"))
    ),
    "type_mismatches": Spoilage(
        0.012,
        (_number_as_text, _no_whole_number(lambda _: "pending"), _impossible_date),
        (_thousands, _no_whole_number(lambda whole: whole + 0.5), _no_whole_number(lambda _: True)),
    ),
    "encoding_issues": Spoilage(0.009, (_nul_in_note, _nul_padding), (_carriage_return,)),
}


def oddities(feed: Feed) -> list[Form]:
    """The forms that a real feed holds once each."""
    return [
        *(form for kind, one in SPOILAGE.items() if kind != feed.leading for form in one.rarer),
        *map(_two_values, ("id", "owner", "quantity")),
        *map(_two_times, (None, *feed.date_formats)),
        *(_zero, _decimal_comma, _no_such_day, _lost_comma),
        *([_further_cell] if feed.format == "csv" else []),
    ]


def redated(feed: Feed, row: Row, notation: DateFormat) -> Line:
    time = _time_in(row, notation)
    # Other lines show which number is the day, but a job that will not lean on them is not wrong.
    doubtful = notation in ("day-first", "month-first") and row.time.day <= _MONTHS
    text = written(feed, row, time=time)
    return Line(text, row, "either" if doubtful else "deliver", f"has its time as {time}")


def _time_in(row: Row, notation: DateFormat | None) -> Cell:
    moment = row.time.replace(tzinfo=UTC)
    zone = timezone(timedelta(minutes=_OFFSET_MINUTES[row.quantity % len(_OFFSET_MINUTES)]))
    notations: dict[DateFormat | None, Cell] = {
        None: f"{row.time.isoformat()}Z",
        "offset": moment.astimezone(zone).isoformat(),
        "day-first": f"{moment:%d/%m/%Y %H:%M:%S} UTC",
        "month-first": f"{moment:%m/%d/%Y %H:%M:%S} UTC",
        "compact": f"{moment:%Y%m%dT%H%M%SZ}",
        "epoch-seconds": int(moment.timestamp()),
        "epoch-millis": int(moment.timestamp()) * 1000,
    }
    return notations[notation]

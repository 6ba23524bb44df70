"""From a feed's recipe to its lines."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from random import Random

from sparring.challenge.feeds.forms import SPOILAGE, oddities, redated
from sparring.challenge.feeds.lines import BYTE_ORDER_MARK, PAYLOAD_START, Line, Row, header, written
from sparring.challenge.scripts.batch import Feed

DAYS = 8

_DUPLICATE_RATE = 0.001
_LOOK_ALIKE_RATE = 0.003
_DATE_FORMAT_RATE = 0.15
_OWNERS = 40
# It shares no factor with the seconds in `DAYS`, so records come out of order and no two have one time.
_STRIDE = 260_003
_ID_STEP = 37
_WIDE_CHARACTERS = ("Zürich", "São Paulo", "東京", "Kraków")


def lines_of(feed: Feed) -> list[Line]:
    """Line N of the feed is item N - 1."""
    return _Maker(feed).lines()


class _Maker:
    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        # A hash for each draw would be too slow, and the sequence of `random()` is promised to be stable.
        self._random = Random(feed.seed).random
        self._start = datetime.combine(feed.first_day, time())
        self._phase = self._below(DAYS * 86_400)
        self._kinds = sorted(feed.shape.factors)
        self._owners = [
            f"{feed.shape.owner_prefix}_{1000 + 200 * index + self._below(200)}" for index in range(_OWNERS)
        ]
        self._notes = [None, None, *feed.shape.notes]
        if "encoding_issues" in feed.corruptions:
            self._notes += [f"via {place}" for place in _WIDE_CHARACTERS]

    def lines(self) -> list[Line]:
        feed = self._feed
        rows = [self._row(index) for index in range(feed.records)]
        spoiled = self._spoiled(rows)
        lines = [spoiled.get(index) or self._sound(row) for index, row in enumerate(rows)]
        if "duplicate_entries" in feed.corruptions:
            self._repeat(lines)
        if feed.format == "csv":
            lines.insert(0, Line(header(feed), None, "header", "is the header"))
        if feed.leading == "encoding_issues":
            lines[0] = replace(
                lines[0], text=BYTE_ORDER_MARK + lines[0].text, flaw="starts with a byte order mark"
            )
        if feed.oddities:
            lines[-1] = replace(lines[-1], end="")
        return lines

    def _below(self, bound: int) -> int:
        return int(self._random() * bound)

    def _id(self, index: int) -> str:
        # Under 13 characters: V8 would keep a whole line alive for the sake of a longer slice of it.
        return f"{self._feed.shape.id_prefix}_{self._feed.first_id + index * _ID_STEP}"

    def _row(self, index: int) -> Row:
        return Row(
            id=self._id(index),
            owner=self._owners[self._below(_OWNERS)],
            note=self._notes[self._below(len(self._notes))],
            payload=f"{PAYLOAD_START}{self._below(16**8):08x}",
            kind=self._kinds[self._below(len(self._kinds))],
            quantity=1 + self._below(4000),
            time=self._start + timedelta(seconds=(self._phase + index * _STRIDE) % (DAYS * 86_400)),
        )

    def _sound(self, row: Row) -> Line:
        notations, turn = self._feed.date_formats, int(self._random() / _DATE_FORMAT_RATE)
        if turn < len(notations):
            return redated(self._feed, row, notations[turn])
        return Line(written(self._feed, row), row)

    def _spoiled(self, rows: list[Row]) -> dict[int, Line]:
        """Rates are met exactly and forms take turns, so that no feed lacks one by chance."""
        feed, spoiled = self._feed, {}
        free = list(range(1, len(rows)))
        for corruption in (one for one in feed.corruptions if one in SPOILAGE):
            spoilage = SPOILAGE[corruption]
            forms = spoilage.usual + (spoilage.rarer if corruption == feed.leading else ())
            for count in range(round(spoilage.rate * len(rows))):
                turn, which = divmod(count, len(forms))
                index = free.pop(self._below(len(free)))
                spoiled[index] = forms[which](feed, rows[index], turn)
        for form in oddities(feed) if feed.oddities else ():
            index = free.pop(self._below(len(free)))
            spoiled[index] = form(feed, rows[index], 0)
        return spoiled

    def _repeat(self, lines: list[Line]) -> None:
        """Exact copies come far from their originals and next to them, in turn."""
        feed = self._feed
        sound = [(line, line.row) for line in lines[: len(lines) // 4] if line.row and not line.flaw]
        for turn in range(round(_DUPLICATE_RATE * feed.records)):
            line, _ = sound.pop(self._below(len(sound)))
            place = lines.index(line) + 1 if turn % 2 else len(lines) - self._below(len(lines) // 10)
            lines.insert(place, replace(line, flaw="repeats an earlier line"))
        for turn in range(round(_LOOK_ALIKE_RATE * feed.records) * (feed.leading == "duplicate_entries")):
            line, row = sound.pop(self._below(len(sound)))
            twin = replace(row, id=self._id(feed.records + turn))
            flaw = "is like the line before it, but has an id of its own"
            lines.insert(lines.index(line) + 1, Line(written(feed, twin), twin, flaw=flaw))

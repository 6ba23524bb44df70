"""From counted pages to a cost, its bound, and an account of both."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sparring.challenge.bookings.traffic import Scenario
from sparring.challenge.scripts.sql import Call
from sparring.challenge.scripts.sql_pages import Prices
from sparring.grading.drivers.sql_pages.metered import Touch
from sparring.text import shorten

_PAGE_BYTES = 8192
_LISTS = ("customer_bookings", "item_calendar", "day_sheet")
_PARTS = ("lists", "lookups", "checks", "writes", "storage")

Sizes = Sequence[tuple[str, int]]


@dataclass(frozen=True)
class Line:
    call: Call
    touches: Sequence[Touch]

    @property
    def read(self) -> int:
        return sum(touch.read for touch in self.touches)

    @property
    def written(self) -> int:
        return sum(touch.written for touch in self.touches)


def cost(lines: Sequence[Line], sizes: Sizes, prices: Prices) -> dict[str, float]:
    parts = dict.fromkeys(_PARTS, 0.0)
    for line in lines:
        parts[_part(line.call)] += line.read
        parts["writes"] += line.written * prices.write
    return parts | {"storage": sum(pages for _, pages in sizes) * prices.storage}


def bound(scenario: Scenario, prices: Prices) -> dict[str, float]:
    """An answer comes from some page, a change goes to some page, and random bytes cannot be compressed."""
    parts = dict.fromkeys(_PARTS, 0.0)
    for call in scenario.calls:
        accepted = call.rows is None and not call.breaks
        parts[_part(call)] += bool(call.rows) or accepted
        parts["writes"] += accepted * prices.write
    return parts | {"storage": scenario.voucher_bytes // _PAGE_BYTES * prices.storage}


def transcript(lines: Sequence[Line], sizes: Sizes, prices: Prices) -> str:
    text = ["By operation: its cost in all, then pages read/written in an average call"]
    for operation in sorted({line.call.operation for line in lines}):
        own = [line for line in lines if line.call.operation == operation]
        total = sum(line.read + line.written * prices.write for line in own)
        read, written = _by_relation(own)
        shares = (
            f"{name} {read[name] / len(own):.1f}/{written[name] / len(own):.1f}"
            for name in read
            if read[name] * 20 >= len(own)
        )
        text.append(f"  {operation}, {len(own)} calls: {total:,.0f}. {shorten(', '.join(shares), 1500)}")
    text += ["", "By relation: pages stored, read and written, and what they cost"]
    read, written = _by_relation(lines)
    for name, pages in (size for size in sizes if size[1]):
        total = pages * prices.storage + read[name] + written[name] * prices.write
        text.append(f"  {name}: {pages}, {read[name]}, {written[name]}: {total:,.0f}")
    return "\n".join([*text, "", each_call(lines)])


def each_call(lines: Sequence[Line]) -> str:
    text = ["By call: pages read/written"]
    for number, line in enumerate(lines, 1):
        call = line.call
        arguments = ", ".join(str(one) for name, one in call.arguments.items() if name != "voucher")
        answer = "refused" if call.breaks else "done" if call.rows is None else f"{len(call.rows)} row(s)"
        pages = ", ".join(f"{one.relation} {one.read}/{one.written}" for one in line.touches)
        text.append(f"  {number}. {call.operation}({arguments}) {answer}: {shorten(pages, 240)}")
    return "\n".join(text)


def _part(call: Call) -> str:
    return "checks" if call.rows is None else "lists" if call.operation in _LISTS else "lookups"


def _by_relation(lines: Sequence[Line]) -> tuple[Counter[str], Counter[str]]:
    read: Counter[str] = Counter()
    written: Counter[str] = Counter()
    for touch in (touch for line in lines for touch in line.touches):
        read[touch.relation] += touch.read
        written[touch.relation] += touch.written
    return read, written

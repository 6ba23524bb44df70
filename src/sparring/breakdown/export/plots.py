"""Plots as plain shapes, which the HTML template draws as SVG. They are sized for a phone."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sparring.breakdown.page import one_line, points, signed, whole
from sparring.text import shorten

WIDTH = 360
_ROW = 42
_MOST_LABELLED = 12


class Shape(NamedTuple):
    tag: str
    style: str
    attributes: dict[str, float | str]
    text: str = ""


@dataclass(frozen=True)
class Plot:
    title: str
    caption: str
    height: int
    shapes: tuple[Shape, ...]
    width: int = WIDTH


class Bar(NamedTuple):
    name: str
    value: float
    other: float | None


class Estimate(NamedTuple):
    name: str
    value: float
    interval: tuple[float, float] | None


class _Scale(NamedTuple):
    low: float
    high: float
    start: float
    end: float

    def at(self, value: float) -> float:
        share = (min(self.high, max(self.low, value)) - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)


def trajectory(title: str, caption: str, scores: Sequence[float], first: int) -> Plot:
    """Scores from 0 to 100, numbered from `first`."""
    last = first + len(scores) - 1
    x, y = _Scale(first - 0.3, last + 0.3, 30, WIDTH - 6), _Scale(0, 100, 160, 20)
    shapes = []
    for tick in range(0, 101, 25):
        shapes += [_line("grid", 30, y.at(tick), WIDTH - 6, y.at(tick))]
        shapes += [_label("tick end", 24, y.at(tick) + 4, str(tick))]
    spots = {number: (x.at(number), y.at(score)) for number, score in enumerate(scores, first)}
    shapes.append(Shape("polyline", "path", {"points": " ".join(f"{a},{b}" for a, b in spots.values())}))
    few = len(scores) <= _MOST_LABELLED
    for (number, (across, up)), score in zip(spots.items(), scores, strict=True):
        shapes.append(Shape("circle", "ours", {"cx": across, "cy": up, "r": 4 if few else 2}))
        if few:
            shapes.append(_label("middle", across, up - 9, whole(score)))
        if few or number in (first, last):
            shapes.append(_label("tick middle", across, 178, str(number)))
    return Plot(title, caption, 184, tuple(shapes))


def bars(title: str, caption: str, rows: Sequence[Bar]) -> Plot:
    """Scores from 0 to 100, each above the one that it is set against."""
    x = _Scale(0, 100, 70, WIDTH - 36)
    shapes = []
    for index, row in enumerate(rows):
        top = 8 + index * (_ROW + 8)
        drawn = [("ours", row.value), *([] if row.other is None else [("theirs", row.other)])]
        shapes.append(_label("", 0, top + 3 + 9 * len(drawn), row.name))
        for offset, (style, value) in enumerate(drawn):
            box = {"x": x.start, "y": top + 18 * offset, "height": 15, "rx": 2}
            shapes.append(Shape("rect", "track", {**box, "width": x.end - x.start}))
            shapes.append(Shape("rect", style, {**box, "width": round(x.at(value) - x.start, 1)}))
            shapes.append(_label("", x.end + 5, box["y"] + 12, points(value)))
    return Plot(title, caption, len(rows) * (_ROW + 8), tuple(shapes))


def intervals(title: str, caption: str, rows: Sequence[Estimate], *, differences: bool) -> Plot:
    """Scores from 0 to 100, or differences on either side of 0."""
    widest = max(abs(end) for row in rows for end in row.interval or (row.value,))
    reach = min(100, 10 * math.ceil(max(widest, 1) / 10))
    x = _Scale(-reach, reach, 16, WIDTH - 16) if differences else _Scale(0, 100, 16, WIDTH - 16)
    show = signed if differences else points
    ticks = [x.low + step * (x.high - x.low) / 4 for step in range(5)]
    shapes = [_label("tick middle", x.at(tick), len(rows) * _ROW + 12, show(tick)) for tick in ticks]
    for index, row in enumerate(rows):
        y = index * _ROW + 28
        span = f" ({show(row.interval[0])} to {show(row.interval[1])})" if row.interval else ""
        shapes.append(_label("", 0, y - 14, shorten(one_line(row.name), 26)))
        shapes.append(_label("tick end", WIDTH, y - 14, show(row.value) + span))
        shapes += _estimate(row, x, y, ticks)
    return Plot(title, caption, len(rows) * _ROW + 18, tuple(shapes))


def lanes(title: str, caption: str, rows: Mapping[str, Collection[int]], length: int) -> Plot:
    """Which of `length` steps, numbered from 1, belong to each row."""
    x = _Scale(0, length, 56, WIDTH - 6)
    width = round(max(1, min(14, 0.8 * (x.end - x.start) / length)), 1)
    shapes = []
    for index, (name, positions) in enumerate(rows.items()):
        y = 18 + 31 * index
        shapes += [_label("", 0, y + 4, name), _line("grid", x.start, y, x.end, y)]
        for across in sorted({round(x.at(position - 0.5) - width / 2) for position in positions}):
            shapes.append(
                Shape("rect", "ours", {"x": across, "y": y - 9, "width": width, "height": 18, "rx": 1})
            )
    bottom = 23 + 31 * len(rows)
    shapes += [_label("tick middle", x.at(end - 0.5), bottom, str(end)) for end in sorted({1, length})]
    return Plot(title, caption, bottom + 6, tuple(shapes))


def band(title: str, caption: str, rows: Sequence[Estimate]) -> Plot:
    """Ratings in order, each with its interval, on whatever scale holds them."""
    ends = [row.interval or (row.value, row.value) for row in rows]
    least, most = min(low for low, _ in ends), max(high for _, high in ends)
    step = _round_step(max(most - least, 100) / 5)
    ticks = range(step * math.floor(least / step), step * (math.floor(most / step) + 2), step)
    x, y = _Scale(-0.4, len(rows) - 0.6, 40, WIDTH - 6), _Scale(ticks[0], ticks[-1], 160, 12)
    shapes = []
    for tick in ticks:
        shapes += [_line("grid", 40, y.at(tick), WIDTH - 6, y.at(tick))]
        shapes += [_label("tick end", 34, y.at(tick) + 4, str(tick))]
    outline = [(index, high) for index, (_, high) in enumerate(ends)]
    outline += reversed([(index, low) for index, (low, _) in enumerate(ends)])
    middle = list(enumerate(row.value for row in rows))
    for tag, style, spots in (("polygon", "band", outline), ("polyline", "path", middle)):
        shapes.append(Shape(tag, style, {"points": " ".join(f"{x.at(a)},{y.at(b)}" for a, b in spots)}))
    for index, row in enumerate(rows):
        shapes.append(Shape("circle", "ours", {"cx": x.at(index), "cy": y.at(row.value), "r": 3.5}))
        shapes.append(_label("tick middle", x.at(index), 178, row.name))
    return Plot(title, caption, 184, tuple(shapes))


def _round_step(least: float) -> int:
    unit: int = 10 ** math.floor(math.log10(least))
    return next(unit * times for times in (1, 2, 5, 10) if unit * times >= least)


def _estimate(row: Estimate, x: _Scale, y: float, ticks: Sequence[float]) -> Iterator[Shape]:
    yield _line("grid", x.start, y, x.end, y)
    for tick in ticks:
        zero = tick == 0 and x.low < 0
        yield _line("zero" if zero else "grid", x.at(tick), y - 8, x.at(tick), y + 8)
    if row.interval:
        yield _line("path thick", x.at(row.interval[0]), y, x.at(row.interval[1]), y)
    yield Shape("circle", "ours", {"cx": x.at(row.value), "cy": y, "r": 5})


def _line(style: str, x1: float, y1: float, x2: float, y2: float) -> Shape:
    return Shape("line", style, {"x1": x1, "y1": y1, "x2": x2, "y2": y2})


def _label(style: str, x: float, y: float, text: str) -> Shape:
    return Shape("text", style, {"x": x, "y": y}, text)

"""The few shapes that a breakdown is set in, whatever it is shown on. Text is made inert on the way in."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from sparring.scoring.score import Evidence, Remark
from sparring.text import inert, shorten

T = TypeVar("T")


@dataclass(frozen=True)
class Cited:
    evidence: Sequence[Evidence]


@dataclass(frozen=True)
class Named:
    """The thing itself, to which citations of it lead."""

    evidence: Evidence


@dataclass(frozen=True)
class Link:
    """A link on the server's pages, and plain text anywhere else."""

    text: str
    path: str


Piece = str | tuple[str, str] | Cited | Named | Link
"""A tuple is text and its style. Meaning is never left to the style alone."""


class Span(NamedTuple):
    text: str
    style: str = ""
    cites: Evidence | None = None
    names: Evidence | None = None
    path: str = ""


Words = tuple[Span, ...]


@dataclass(frozen=True)
class Gap:
    pass


@dataclass(frozen=True)
class Banner:
    title: Words
    lines: tuple[Words, ...]


@dataclass(frozen=True)
class Headline:
    words: Words


@dataclass(frozen=True)
class Section:
    title: Words
    level: int


@dataclass(frozen=True)
class Item:
    """Text that wraps beside its label, if it has one."""

    label: Words
    words: Words
    indent: int
    width: int
    gauge: float | None = None
    """A score out of 100 that the words give, for whatever can also draw it."""


@dataclass(frozen=True)
class Grid:
    headings: tuple[Words, ...]
    rows: tuple[tuple[Words, ...], ...]
    align: str
    indent: int


Block = Gap | Banner | Headline | Section | Item | Grid

_LONGEST = 700
_CITED = 3
_CITATION_WIDTH = 45
_QUOTED_LINES = 12
_MARKS: dict[bool | None, Piece] = {True: ("✓", "green"), False: ("✗", "red"), None: ("·", "dim")}
_BREAKS = {ord(space): " " for space in "\n\t\u2028\u2029"}


class Page:
    def __init__(self, *, complete: bool = False) -> None:
        """A page that is not complete cuts its long lists."""
        self.blocks: list[Block] = []
        self.level = 1
        """Which of a breakdown's four levels is being written."""
        self._complete = complete
        self._advised: set[str] = set()

    def gap(self) -> None:
        self.blocks.append(Gap())

    def banner(self, title: str, *lines: Sequence[Piece]) -> None:
        self.blocks.append(Banner(_words(title), tuple(_words(*line) for line in lines)))

    def headline(self, text: str) -> None:
        self.blocks.append(Headline(_words(text)))

    def section(self, title: str) -> None:
        self.blocks.append(Section(_words(title), self.level))

    def line(self, *pieces: Piece, indent: int = 0, gauge: float | None = None) -> None:
        self.blocks.append(Item((), _words(*pieces), indent, 0, gauge))

    def item(self, label: Piece, *pieces: Piece, indent: int = 0, width: int = 1) -> None:
        self.blocks.append(Item(_words(label), _words(*pieces), indent, width))

    def marked(self, good: bool | None, *pieces: Piece, indent: int = 0) -> None:
        self.item(_MARKS[good], *pieces, indent=indent)

    def advice(self, text: str, indent: int) -> None:
        """The same advice is given once, however many remarks lead to it."""
        if text and text not in self._advised:
            self._advised.add(text)
            self.item(("→", "cyan"), text, indent=indent)

    def remark(self, remark: Remark, indent: int = 2) -> None:
        self.marked(remark.good, remark.text, Cited(remark.evidence), indent=indent)
        self.advice(remark.advice, indent + 2)

    def table(
        self, rows: Iterable[Sequence[Piece]], align: str, indent: int = 0, headings: Sequence[str] = ()
    ) -> None:
        """`align` has `<` or `>` for each column, or `*` for one that may wrap."""
        cells = tuple(tuple(map(_words, row)) for row in rows)
        self.blocks.append(Grid(tuple(map(_words, headings)), cells, align, indent))

    def quote(self, output: str, indent: int) -> None:
        """A program's output, behind a bar so that it cannot pass for ours."""
        for line in self.first([line for line in output.split("\n") if line.strip()], _QUOTED_LINES, indent):
            self.item(("│", "dim"), line.rstrip(), indent=indent)

    def claims(self, kind: str) -> Iterator[tuple[str, Item]]:
        """Each reference to this kind of evidence, with the statement that cites it, less its citation."""
        for item in (block for block in self.blocks if isinstance(block, Item)):
            if cited := [index for index, span in enumerate(item.words) if span.cites]:
                claim = Item(item.label, item.words[: cited[0] - 1], 0, item.width)
                yield from (
                    (span.cites.ref, claim) for span in item.words if span.cites and span.cites.kind == kind
                )

    def first(self, items: Sequence[T], most: int, indent: int = 0) -> Iterator[T]:
        """The items to show. Once they have been written, the page says how many were left out."""
        shown = items if self._complete else items[:most]
        yield from shown
        if left_out := len(items) - len(shown):
            self.line((f"… and {left_out:,} more, which --json lists.", "dim"), indent=indent)


def mark(good: bool | None) -> Piece:
    return _MARKS[good]


def plain(words: Words) -> str:
    return "".join(span.text for span in words)


def one_line(text: str) -> str:
    """A line break in untrusted text cannot start a line of its own."""
    return shorten(inert(text).translate(_BREAKS), _LONGEST)


def points(value: float) -> str:
    return f"{round(value, 1):g}"


def whole(value: float) -> str:
    """Halves go up, as a reader expects."""
    return str(math.floor(value + 0.5))


def signed(value: float) -> str:
    return f"{round(value, 1):+g}".replace("-", "−") if value else "0"


def duration(seconds: float) -> str:
    return f"{whole(seconds)} s" if seconds < 90 else f"{whole(seconds / 60)} min"


def _words(*pieces: Piece) -> Words:
    spans = (span for piece in pieces for span in _spans(piece))
    return tuple(span._replace(text=one_line(span.text)) for span in spans if span.text)


def _spans(piece: Piece) -> list[Span]:
    if isinstance(piece, Cited):
        return _citation(piece.evidence) if piece.evidence else []
    if isinstance(piece, Link):
        return [Span(piece.text, path=piece.path)]
    if isinstance(piece, Named):
        return [Span(piece.evidence.ref, names=piece.evidence)]
    return [Span(piece) if isinstance(piece, str) else Span(piece[0], piece[1])]


def _citation(evidence: Sequence[Evidence]) -> list[Span]:
    every = {f"event {item.ref}" if item.kind == "event" else item.ref: item for item in evidence}
    refs = list(every)[:_CITED]
    while len(refs) > 1 and len("".join(refs)) > _CITATION_WIDTH:
        refs.pop()
    spans: list[Span] = []
    for ref in refs:
        spans += [Span(", " if spans else " (", "dim"), Span(ref, "dim", cites=every[ref])]
    return [*spans, Span(f", +{len(every) - len(refs)})" if len(every) > len(refs) else ")", "dim")]

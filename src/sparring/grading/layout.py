"""Lines up JavaScript or SQL by what it says, so that running a formatter over a file changes nothing."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from tree_sitter import Node

from sparring import javascript
from sparring.diffs import MOST_GROWTH, Alignment, Span
from sparring.grading import likeness

WIDTH = 100
"""A longer statement is cut into several pieces, as it would be into lines."""
MOST_CHARACTERS = 200_000
"""Beyond this only lines are compared, since comparing takes quadratic time."""

_BODIES = {"program", "statement_block", "class_body", "switch_body"}
_TAKE_ANY_VALUE = {"return_statement", "throw_statement", "arrow_function", "variable_declarator"}
_QUOTE = re.compile(r"""\\(['"])|(\\.)""")
_SQL_TOKEN = re.compile(r"""--.*|'[^']*'?|"[^"]*"?|(\w+)|\S""")

Lines = tuple[str, ...]
Block = tuple[str, range, range]


class Piece(NamedTuple):
    """A line as it would be in one fixed layout, and the real lines that it lies on."""

    text: str
    first: int
    last: int


class _Token(NamedTuple):
    text: str
    line: int
    opens: bool
    """Whether a new piece begins here."""


class CodeAlignment(Alignment):
    """Lines that were only laid out afresh are a block of their own kind, `restyled`."""

    @cached_property
    def blocks(self) -> list[Block]:
        return _blocks(self.path, self.before, self.after)

    @property
    def differing_pieces(self) -> int:
        old, new = pieces(self.path, self.before), pieces(self.path, self.after)
        return len(old) + len(new) - 2 * sum(size for _, _, size in _matches(old, new))

    def readings(self, span: Span) -> list[Span]:
        """The starter's lines that a report may mean, since it may count them in either version."""
        return [one for one in (span, self.to_starter(span), self._rewritten_from(span)) if one]

    def _rewritten_from(self, span: Span) -> Span | None:
        """Where much was rewritten a diff goes astray, and likeness tells which statements these were."""
        if self.before == self.after:
            return None
        old, new = pieces(self.path, self.before), pieces(self.path, self.after)
        paired = likeness.pairs(_texts(old), _texts(new))
        if cited := [old[a] for a, b in paired if new[b].first <= span[1] and span[0] <= new[b].last]:
            return cited[0].first, cited[-1].last
        above = [old[a].last for a, b in paired if new[b].last < span[0]]
        below = [old[a].first for a, b in paired if new[b].first > span[1]]
        if not (above and below):
            return None
        return (above[-1] + 1, below[0] - 1) if below[0] - above[-1] > 1 else (above[-1], below[0])


def _texts(side: Iterable[Piece]) -> tuple[str, ...]:
    return tuple(piece.text for piece in side)


@lru_cache(maxsize=256)
def pieces(path: str, lines: Lines) -> tuple[Piece, ...]:
    """Where the file's statements cannot be made out, there is one for each line."""
    source = "\n".join(lines)
    if len(source) <= MOST_CHARACTERS:
        if path.endswith(".sql"):
            return tuple(_joined(_sql_tokens(lines)))
        if path.endswith(javascript.SUFFIXES):
            root = javascript.parse(source.encode(errors="replace"), path)
            tokens = _script_tokens(root)
            return tuple(_joined(_line_by_line(tokens) if root.has_error else tokens))
    return tuple(Piece(line, number, number) for number, line in enumerate(lines, 1) if line)


def _joined(tokens: Iterable[_Token]) -> list[Piece]:
    found: list[Piece] = []
    for text, line, opens in tokens:
        if opens or not found or len(found[-1].text) >= WIDTH:
            found.append(Piece(text, line, line))
        else:
            found[-1] = Piece(f"{found[-1].text} {text}" if text else found[-1].text, found[-1].first, line)
    return found


def _line_by_line(tokens: Iterable[_Token]) -> Iterator[_Token]:
    for before, token in pairwise([_Token("", 0, opens=True), *tokens]):
        yield token._replace(opens=token.line > before.line)


def _sql_tokens(lines: Lines) -> Iterator[_Token]:
    opens = True
    for number, line in enumerate(lines, 1):
        for token in _SQL_TOKEN.finditer(line):
            yield _Token(token[0].lower() if token[1] else token[0], number, opens)
            opens = token[0] == ";" or (opens and token[0].startswith("--"))


def _script_tokens(root: Node) -> Iterator[_Token]:
    """A mark that a formatter may add or drop has no text, and only holds its line."""
    stack, opens = [(root, "", False)], False
    while stack:
        node, within, is_idle = stack.pop()
        opens |= within in _BODIES and node.type not in {"{", ";", "empty_statement"}
        if node.child_count and node.type != "string":
            idle = _idle_marks(node, within)
            stack += ((child, node.type, child.type in idle) for child in reversed(node.children))
        elif is_idle:
            yield _Token("", node.start_point.row + 1, opens=False)
        elif node.end_byte > node.start_byte:
            for line, text in enumerate(_spelling(node).split("\n"), node.start_point.row + 1):
                yield _Token(text, line, opens)
                opens = False


def _idle_marks(node: Node, within: str) -> set[str]:
    if node.type == "formal_parameters":
        return {",", "(", ")"}
    if node.type == "parenthesized_expression":
        is_markup = any(child.type.startswith("jsx_") for child in node.named_children)
        return {"(", ")"} if is_markup or within in _TAKE_ANY_VALUE else set()
    return {",", ";"}


def _spelling(leaf: Node) -> str:
    text = javascript.text(leaf)
    return f"'{unquoted(text)}'" if leaf.type == "string" else text


def unquoted(literal: str) -> str:
    """A string's source, the same whichever quotes it stands in."""
    return _QUOTE.sub(lambda escape: escape[1] or escape[2], literal[1:-1])


@lru_cache(maxsize=256)
def _matches(old: tuple[Piece, ...], new: tuple[Piece, ...]) -> list[tuple[int, int, int]]:
    if len(new) > len(old) + MOST_GROWTH:
        return []
    matcher = SequenceMatcher(None, _texts(old), _texts(new), autojunk=False)
    return [(a, b, size) for a, b, size in matcher.get_matching_blocks() if size]


@lru_cache(maxsize=256)
def _blocks(path: str, before: Lines, after: Lines) -> list[Block]:
    blocks: list[Block] = []
    done_old = done_new = 0
    ends = range(len(before) + 1, len(before) + 1), range(len(after) + 1, len(after) + 1)
    for old, new in [*_alike(pieces(path, before), pieces(path, after)), ends]:
        between = Alignment(path, before[done_old : old.start - 1], after[done_new : new.start - 1])
        blocks += (
            (tag, _moved(gone, done_old), _moved(come, done_new))
            for tag, gone, come in between.blocks
            if gone or come
        )
        done_old, done_new = old.stop - 1, new.stop - 1
        if old:
            same = before[old.start - 1 : done_old] == after[new.start - 1 : done_new]
            blocks.append(("equal" if same else "restyled", old, new))
    return blocks


def _moved(lines: range, by: int) -> range:
    return range(lines.start + by, lines.stop + by)


def _alike(old: tuple[Piece, ...], new: tuple[Piece, ...]) -> Iterator[tuple[range, range]]:
    """The shortest runs of whole lines that hold the same pieces."""

    def begins_a_line(side: tuple[Piece, ...], index: int) -> bool:
        return index in (0, len(side)) or side[index - 1].last < side[index].first

    for a, b, size in _matches(old, new):
        cuts = (n for n in range(size + 1) if begins_a_line(old, a + n) and begins_a_line(new, b + n))
        for start, stop in pairwise(cuts):
            yield (
                range(old[a + start].first, old[a + stop - 1].last + 1),
                range(new[b + start].first, new[b + stop - 1].last + 1),
            )

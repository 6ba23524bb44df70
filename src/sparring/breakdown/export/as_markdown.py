"""Markdown, in which nothing that is quoted can become markup."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from sparring.breakdown.export.document import Document
from sparring.breakdown.page import Banner, Block, Grid, Headline, Item, Section, Words

# GitHub also makes links of bare addresses, mentions and numbers. An underscore inside a word does nothing.
_ACTIVE = re.compile(r"[\\`*\[\]<>&|~#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", re.I)
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=](?:[-+= ]|$)))")
_RULES = {"<": "---", "*": "---", ">": "--:"}


def as_markdown(document: Document) -> str:
    parts: list[str] = []
    for listed, blocks in groupby(document.page.blocks, key=_is_listed):
        if listed:
            parts.append("\n".join(_list(block for block in blocks if isinstance(block, Item))))
        else:
            parts += (part for block in blocks for part in _parts(block))
    if document.timeline:
        steps = (f"{s.position:>4} {s.clock:>7}  {s.label:<11} {s.summary}" for s in document.timeline)
        parts += ["## Timeline", _fenced("text", steps)]
    if changed := [file for file in document.diff if file.changed]:
        parts.append("## Diff")
    for file in changed:
        parts += [f"### {_escape(file.path)}", _fenced("diff", (line.text for line in file.lines))]
    return "\n\n".join(parts) + "\n"


def _is_listed(block: Block) -> bool:
    return isinstance(block, Item) and bool(block.label or block.indent)


def _parts(block: Block) -> Iterator[str]:
    match block:
        case Banner(title, lines):
            yield from (f"# {_text(title)}", *map(_text, lines))
        case Headline(words) | Section(words):
            yield f"## {_text(words)}"
        case Item():
            yield _text(block.words)
        case Grid(headings, rows, align):
            top = list(map(_text, headings)) or [""] * len(align)
            cells = [top, [_RULES[side] for side in align], *(map(_text, row) for row in rows)]
            yield "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _list(items: Iterable[Item]) -> Iterator[str]:
    outer: list[int] = []
    for item in items:
        outer = [indent for indent in outer if indent < item.indent]
        label = _text(item.label)
        label = f"{label}:" if label[-1:].isalpha() else label.removeprefix("·")
        yield f"{'  ' * len(outer)}- {f'{label} {_text(item.words)}'.strip()}"
        outer.append(item.indent)


def _text(words: Words) -> str:
    """Text of one style is escaped as a whole, so that markup cannot be put together from its pieces."""
    text = ""
    for bold, spans in groupby(words, key=lambda span: span.style == "bold"):
        run = _escape("".join(span.text for span in spans))
        text += run.replace(run.strip(), f"**{run.strip()}**", 1) if bold and run.strip() else run
    return _OPENS_A_BLOCK.sub(r"\1\\", " ".join(text.split()))


def _escape(text: str) -> str:
    return _ACTIVE.sub(r"\\\g<0>", text)


def _fenced(language: str, lines: Iterable[str]) -> str:
    text = "\n".join(lines)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text}\n{fence}"

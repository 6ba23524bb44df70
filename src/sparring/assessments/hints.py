"""The hints in a question's text, and the sentences there that point at a bug."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from sparring.challenge.leaks import Leak, Method, scan_files

LINE_END = re.compile(r"\r\n?|\n")
"""As the leak scan counts lines."""

# A bare "Tip" is left out: in a question about a bill it starts a rule.
_WORD = r"(?:(?:a |one |small |first |second |last |another )?(?:hint|clue|spoiler)|pro.?tip)s?(?: ?#?\d+)?"
_LABEL = (
    rf"(?:💡 *)?[*_]{{0,3}}(?:💡 *)?{_WORD}[*_]{{0,3}} *(?:[:：—–]|-(?= )|\.?[*_]{{0,3}} *$)[*_]{{0,3}}|💡"
)
_MARKER = r"(?:[-*+]|\d+[.)]) +"
_FLAGS = re.IGNORECASE | re.MULTILINE

_FENCE = re.compile(r"^[ >]*(`{3,}|~{3,}).*?(?:^[ >]*\1[`~]* *$|\Z)", re.MULTILINE | re.DOTALL)
_HEADING = re.compile(rf"^ {{0,3}}(#{{1,6}}) +[^\w\n]*{_WORD}(?: *[:—–(-]|[^\w\n]*$)", _FLAGS)
_DETAILS = re.compile(rf"(<details[^>]*>\s*<summary>[^\n]{{0,20}}?{_WORD})[\s\S]*?(?:</details>|\Z)", _FLAGS)
_BRACKETED = re.compile(rf" ?[*_]?(\((?:{_LABEL}))(?:[^()]|\([^()]*\))*\)[*_]?", _FLAGS)
_OPENING = re.compile(rf"^([ >]*(?:{_MARKER})?)(?:\[!TIP\]|{_LABEL})", _FLAGS)
_INSIDE = re.compile(
    rf"(?<=[.!?]) +({_LABEL})(?:[^\n]|\n(?= *[a-z`]))*?(?:[.!?][*_]*(?=\s|\Z)|$(?!\n *[a-z`]))", _FLAGS
)
_ITEM = re.compile(rf"[ >]*{_MARKER}")
_CODE = "\0"
_WRAPPED = 70


class _Hint(NamedTuple):
    start: int
    label_end: int
    end: int


@lru_cache(maxsize=256)
def shown_text(text: str, *, hints: bool) -> str:
    """What a participant reads. A copy saved before today's checks may point at a bug: that always goes."""
    text = LINE_END.sub("\n", text)
    if not hints:
        text = _cut(text, [(hint.start, hint.end) for hint in _hints(text)])
    while found := pointers(text):
        text = _cut(text, [_span(text, leak) for leak in found])
    return text


def pointers(text: str, *, by: Method = "strict rules") -> list[Leak]:
    """A hint may nudge, so it is judged without its label, like any other sentence."""
    return scan_files({"text.md": _unlabelled(text)}, by=by)


def _unlabelled(text: str) -> str:
    for hint in _hints(text):
        blank = re.sub(r"[^\n]", " ", text[hint.start : hint.label_end])
        text = text[: hint.start] + blank + text[hint.label_end :]
    return text


def _hints(text: str) -> Iterator[_Hint]:
    prose = _FENCE.sub(lambda fence: _CODE * len(fence[0]), text)
    for found in _HEADING.finditer(prose):
        following = re.compile(rf"^ {{0,3}}#{{1,{len(found[1])}}} ", re.MULTILINE).search(prose, found.end())
        yield _Hint(found.start(), found.end(), following.start() if following else len(prose))
    for pattern in (_DETAILS, _BRACKETED, _INSIDE):
        yield from (_Hint(found.start(), found.end(1), found.end()) for found in pattern.finditer(prose))
    for found in _OPENING.finditer(prose):
        yield _Hint(found.start(), found.end(), found.start() + _extent(prose[found.start() :], found))


def _extent(rest: str, opening: re.Match[str]) -> int:
    """How far a hint that opens a line runs. In doubt it stops, since the next line may be a rule."""
    first, *lines = re.findall(r".*\n?", rest)
    lead = opening[1]
    introduces = not first[len(opening[0]) :].strip() or first.rstrip(" *_\n").endswith(":")
    length, above, in_list = len(first), first, False
    for line in lines:
        if not line.strip():
            if not introduces:
                break
        elif line.lstrip().startswith("#"):
            break
        elif introduces and not (_ITEM.match(lead) and _ITEM.match(line) and not line.startswith(" ")):
            introduces, in_list = False, bool(_ITEM.match(line))
        elif not (_continues(lead, above, line) or (in_list and (_ITEM.match(line) or line[0] == " "))):
            break
        length, above = length + len(line), line
    return length


def _continues(lead: str, above: str, line: str) -> bool:
    if _ITEM.match(lead):
        return len(line) - len(line.lstrip(" >")) >= len(lead)
    if ">" in lead:
        return line.lstrip().startswith(">")
    ended = above.rstrip(" *_)\n").endswith((".", "!", "?"))
    return not (ended or _ITEM.match(line)) and (len(above) > _WRAPPED or not line[0].isupper())


def _span(text: str, leak: Leak) -> tuple[int, int]:
    """The sentence itself or, where the scan gave it in another form, its line."""
    lines = text.split("\n")
    start = sum(len(line) + 1 for line in lines[: leak.line - 1])
    end = start + len(lines[leak.line - 1])
    words = r"[\s>]+".join(map(re.escape, leak.text.split()))
    found = re.compile(rf"{words} *").search(text, start)
    if not found or found.start() > end:
        return start, end + 1
    before = text[start : found.start()]
    if text[found.end() : found.end() + 1] in ("\n", "") and not _unlabelled(before).strip(" >-*+"):
        return start, found.end() + 1
    return found.span()


def _cut(text: str, spans: Iterable[tuple[int, int]]) -> str:
    kept, position = "", 0
    for start, end in sorted(spans):
        kept += text[position:start]
        position = max(position, end)
        while kept.endswith("\n\n") and text.startswith("\n", position):
            position += 1
    return (kept + text[position:]).strip("\n")

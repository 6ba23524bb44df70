"""YAML as a tree of text with line numbers.

No value is given a type here. YAML would make 1.1 of `1.10`, false of `no` and 620 of `10:20`; only the
model that a file is read into knows what was meant.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

MAX_BYTES = 5_000_000
TOO_LARGE = "the file is larger than the limit of 5 MB"
MAX_DEPTH = 20
MAX_VALUES = 100_000
QUOTE_IT = "put the text in quotes"

_TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep"
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_CAUSES = {
    "mapping values are not allowed": f"a colon is out of place: check the indentation, or {QUOTE_IT}",
    "cannot start any token": f"a value starts with a sign that YAML reserves, such as ` or @: {QUOTE_IT}",
    "alphabetic or numeric": f"a value starts with * or &, which YAML reserves: {QUOTE_IT}",
    "unknown escape": "a backslash inside double quotes starts an escape: use single quotes",
    "unexpected end of stream": "a quote is never closed",
    "expected ':'": "a key has no colon and space after it, or continued text is not indented",
    "expected key": "check the indentation, and that nothing follows a closing quote or bracket",
    "expected '-'": "check the indentation, and that nothing follows a closing quote or bracket",
    "expected ',' or": "a bracket is never closed, or a comma is missing",
}


class Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Scalar:
    line: int
    text: str
    quoted: bool = False

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.text.lower() in ("", "~", "null")


@dataclass(frozen=True)
class Items:
    line: int
    items: list["Node"]


@dataclass(frozen=True)
class Pairs:
    line: int
    pairs: list[tuple[Scalar, "Node"]]


Node = Scalar | Items | Pairs


def parse(text: str) -> Node:
    if found := _FORBIDDEN.search(text):
        line = len(_LINE_BREAK.findall(text, 0, found.start())) + 1
        raise Unreadable(line, f"holds the control character U+{ord(found[0]):04X}: remove it")
    lines = _LINE_BREAK.split(text)
    try:
        return _Composer(yaml.parse(text, Loader=yaml.CBaseLoader), lines).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, lines) from None


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Unreadable:
    problem = error.problem or ""
    # The parser notices that something was left open only far below the place where it was opened.
    left_open = any(words in problem for words in ("end of stream", "expected ':'", "expected ','"))
    mark = error.context_mark if left_open else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    if "\t" in lines[index] and lines[index].isspace():
        return Unreadable(index + 1, "looks empty but holds a tab: remove it")
    if re.match(r"[ -]*\t", lines[index]):
        return Unreadable(index + 1, "is indented with a tab: YAML needs spaces")
    above = (at for at in reversed(range(index)) if lines[at].strip()[:1] not in ("", "#"))
    for near in (next(above, index), index):
        if re.match(r" *-?\xa0|[ -]*\w+:\xa0", lines[near]):
            return Unreadable(near + 1, "has a no-break space where YAML needs an ordinary one")
    if "nesting depth" in problem:
        return Unreadable(index + 1, _TOO_DEEP)
    if lines[index].startswith("```"):
        return Unreadable(index + 1, "is a Markdown code fence: remove it")
    cause = next((cause for words, cause in _CAUSES.items() if words in problem), problem)
    return Unreadable(index + 1, f"is not valid YAML: {cause}")


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Composer:
    """Builds the tree event by event, so that a file past a limit is refused before it is all parsed."""

    def __init__(self, events: Iterator[yaml.Event], lines: list[str]) -> None:
        self.events = events
        self.lines = lines
        self.values = 0
        self.characters = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}

    def document(self) -> Node:
        root: Node = Scalar(1, "")
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, depth=0)
                if isinstance(root, Scalar) and root.is_null:
                    root = node
                elif not (isinstance(node, Scalar) and node.is_null):
                    raise Unreadable(node.line, "starts a second document: remove the --- above it")
        return root

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = _line(event)
        if depth > MAX_DEPTH:
            raise Unreadable(line, _TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), line)
        if tag := getattr(event, "tag", None):
            raise Unreadable(line, f"has the YAML tag {tag[:60]}: remove it, or {QUOTE_IT}")
        values, characters = self.values, self.characters
        self.count(line, values=1)
        node = self.scalar(event) if isinstance(event, yaml.ScalarEvent) else self.collection(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - values, self.characters - characters)
        return node

    def alias(self, name: str, line: int) -> Node:
        if name not in self.anchors:
            raise Unreadable(line, f"a value that starts with * is an alias, and has no anchor: {QUOTE_IT}")
        node, values, characters = self.anchors[name]
        self.count(line, values, characters)
        return node

    def count(self, line: int, values: int = 0, characters: int = 0) -> None:
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES:
            raise Unreadable(line, f"the file holds more than {MAX_VALUES:,} values, with aliases expanded")
        if self.characters > MAX_BYTES:
            raise Unreadable(line, f"{TOO_LARGE}, with aliases expanded")

    def scalar(self, event: yaml.ScalarEvent) -> Scalar:
        self.count(_line(event), characters=len(event.value))
        end = event.end_mark
        if not event.style and end and end.line < len(self.lines):
            # "see requirement #3 for the rule" would lose its second half without a word.
            lost = re.compile(r"[ \t]+(#\d+)").match(self.lines[end.line], end.column)
            if lost:
                raise Unreadable(end.line + 1, f"YAML takes {lost[1][:20]} for a comment: {QUOTE_IT}")
        return Scalar(_line(event), event.value, quoted=bool(event.style))

    def collection(self, start: yaml.NodeEvent, depth: int) -> Node:
        children: list[Node] = []
        while isinstance(event := next(self.events), yaml.NodeEvent):
            children.append(self.node(event, depth + 1))
        if isinstance(start, yaml.SequenceStartEvent):
            return Items(_line(start), children)
        pairs = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise Unreadable(key.line, f"has brackets where a key belongs: if it is text, {QUOTE_IT}")
            pairs.append((key, value))
        return Pairs(_line(start), pairs)

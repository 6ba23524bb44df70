"""What the submitted code says about where to aim. It is parsed, and never run."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from tree_sitter import Node

from sparring.javascript import parse, source_files, text, walk
from sparring.tree import Tree

_MOST_BYTES = 300_000
_LONGEST = 200
_METHODS = {"get", "post", "put", "patch", "delete", "all"}
_GETTERS = {"get", "header", "query", "param", "hasOwn", "has"}
_MATCHERS = {"includes", "startsWith", "endsWith"}
_EQUALITY = {"===", "!==", "==", "!="}
_ORDER = {"<", "<=", ">", ">=", "%"}
_INPUT = re.compile(r"(?i)(body|payload|input|data|query|headers|params|fields|raw)\W*$")
_NAME = re.compile(r"[A-Za-z_][\w-]{0,40}", re.ASCII)
_PATH = re.compile(r"(/[\w:.*-]+)+/?", re.ASCII)
_SQL = re.compile(r"\b(select\s.*\sfrom|insert\s+into|update\s.*\sset|where|values)\b", re.I | re.S)
# Surrogates are left undecoded, since a query string cannot hold one.
_ESCAPE = re.compile(r"\\(?:x([0-9a-f]{2})|u(?!d[89a-f])([0-9a-f]{4})|(.))", re.IGNORECASE)
_TYPES = {"string", "number", "object", "boolean", "undefined", "function", "bigint"}

_Kind = Literal["name", "literal", "pair", "limit", "pattern", "route", "prefix", "spliced"]


class _Clue(NamedTuple):
    kind: _Kind
    value: str
    detail: str = ""


_Ranked = tuple[int, _Clue]
"""The lower the number, the more surely the code does something with it."""


@dataclass(frozen=True)
class Reading:
    """Each list has the most promising first, and is cut short."""

    names: tuple[str, ...] = ()
    """What it may read from a body, a query or the headers."""
    literals: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
    """A name, and a string that it is compared with."""
    limits: tuple[int, ...] = ()
    patterns: tuple[str, ...] = ()
    routes: tuple[tuple[str, str], ...] = ()
    spliced: tuple[str, ...] = ()
    """Expressions, other than constants, that it joins into a query or a regular expression."""


def read(tree: Tree, starter: Tree) -> Reading:
    """What the starter already held comes last."""
    given = {clue for _, clue in _clues(starter)}
    ranked = sorted(_clues(tree), key=lambda one: (one[1] in given, one[0]))
    clues = list(dict.fromkeys(clue for _, clue in ranked))

    def best(kind: _Kind, most: int) -> list[_Clue]:
        return list(islice((clue for clue in clues if clue.kind == kind), most))

    def values(kind: _Kind, most: int) -> tuple[str, ...]:
        return tuple(clue.value for clue in best(kind, most))

    prefixes = ("", *values("prefix", 2))
    return Reading(
        names=values("name", 30),
        literals=values("literal", 12),
        pairs=tuple((clue.value, clue.detail) for clue in best("pair", 10)),
        limits=tuple(map(int, values("limit", 14))),
        patterns=values("pattern", 8),
        routes=tuple((one.detail, prefix + one.value) for one in best("route", 8) for prefix in prefixes),
        spliced=values("spliced", 8),
    )


def _clues(tree: Tree) -> Iterator[_Ranked]:
    left = _MOST_BYTES
    for path in source_files(tree):
        nodes = list(walk(parse(tree[path].data[:left], path)))
        left = max(0, left - len(tree[path].data))
        constants = {
            _short(node.child_by_field_name("name")): value
            for node in nodes
            if node.type == "variable_declarator" and (value := _string(node.child_by_field_name("value")))
        }
        methods = {node.child_by_field_name("function") for node in nodes if node.type == "call_expression"}
        for node in nodes:
            if not (node.type == "member_expression" and node in methods):
                yield from _clues_at(node, constants)


def _clues_at(node: Node, constants: dict[str, str]) -> Iterable[_Ranked]:
    match node.type:
        case "member_expression" | "subscript_expression":
            return _names([_name_of(node)], 0 if _is_input(node.child_by_field_name("object")) else 3)
        case "object_pattern":
            keys = (
                one.child_by_field_name("key") or one.child_by_field_name("left") or one
                for one in node.named_children
            )
            return _names((_string(key) or _short(key) for key in keys), 1)
        case "call_expression" | "new_expression":
            return _in_call(node)
        case "binary_expression":
            return _in_operation(node, constants)
        case "switch_case":
            return _compared(None, _string(node.child_by_field_name("value")))
        case "array":
            return [(2, _Clue("literal", value)) for value in map(_string, node.named_children) if value]
        case "variable_declarator" | "pair":
            return _limits([node.child_by_field_name("value")], 1)
        case "regex_pattern" if pattern := _short(node):
            return [(0, _Clue("pattern", pattern))]
        case "template_string" if _SQL.search(_statement(node)):
            parts = (one for one in node.named_children if one.type == "template_substitution")
            return [(0, _Clue("spliced", part)) for part in map(_short, parts) if not part.isupper()]
    return ()


def _in_call(call: Node) -> Iterator[_Ranked]:
    callee = call.child_by_field_name("function") or call.child_by_field_name("constructor")
    listed = call.child_by_field_name("arguments")
    if not (callee and listed and (arguments := listed.named_children)):
        return
    verb, first = _name_of(callee), _string(arguments[0])
    if verb == "RegExp":
        yield 0, _Clue("pattern", first) if first else _Clue("spliced", _short(arguments[0]))
    elif _PATH.fullmatch(first) and verb in _METHODS:
        yield 0, _Clue("route", first, "POST" if verb == "all" else verb.upper())
    elif _PATH.fullmatch(first) and verb in {"use", "route", "prefix"}:
        yield 0, _Clue("prefix", first.rstrip("/"))
    elif verb in _GETTERS:
        yield from _names(map(_string, arguments), 0)
    elif verb in _MATCHERS:
        yield from _compared(callee.child_by_field_name("object"), first)
    yield from _limits(arguments, 2)


def _in_operation(node: Node, constants: dict[str, str]) -> Iterator[_Ranked]:
    left, right = node.child_by_field_name("left"), node.child_by_field_name("right")
    operator = text(node.child_by_field_name("operator"))
    if operator == "in":
        yield from _names([_string(left)], 0)
    if operator == "+" and left and _SQL.search(_statement(left)):
        yield 0, _Clue("spliced", _short(right))
    if operator in _EQUALITY | _ORDER:
        yield from _limits([left, right], 0)
    if operator in _EQUALITY:
        for subject, other in ((left, right), (right, left)):
            yield from _compared(subject, _string(other) or constants.get(_short(other), ""))


def _compared(subject: Node | None, literal: str) -> Iterator[_Ranked]:
    if literal and literal not in _TYPES:
        yield 0, _Clue("literal", literal)
        if _PATH.fullmatch(literal):
            yield from ((1, _Clue("route", literal, method)) for method in ("GET", "POST"))
        if _NAME.fullmatch(name := _name_of(subject)):
            yield 0, _Clue("pair", name, literal)


def _names(names: Iterable[str], rank: int) -> list[_Ranked]:
    return [(rank, _Clue("name", name)) for name in names if _NAME.fullmatch(name) and not name.isupper()]


def _limits(nodes: Iterable[Node | None], rank: int) -> list[_Ranked]:
    return [(rank, _Clue("limit", str(number))) for number in map(_number, nodes) if number > 1]


def _number(node: Node | None) -> int:
    """A whole number, or a product of them such as `16 * 1024`. Anything else is 0."""
    if not node or node.type not in {"number", "binary_expression"}:
        return 0
    product = 1
    for factor in _short(node).replace("_", "").split("*"):
        if not re.fullmatch(r"\s*[0-9]{1,16}(e[0-9])?\s*", factor):
            return 0
        product *= int(float(factor))
    return product


def _name_of(node: Node | None) -> str:
    """The last name in `body.mode`, `headers['x-mode']`, `req.get('x-mode')` or `mode`."""
    if node is None:
        return ""
    if node.type == "call_expression" and (listed := node.child_by_field_name("arguments")):
        return _string(listed.named_child(0)) if listed.named_child_count else ""
    if node.type == "subscript_expression":
        return _string(node.child_by_field_name("index"))
    return _short(node.child_by_field_name("property") or node)


def _is_input(node: Node | None) -> bool:
    return bool(_INPUT.search(_short(node)))


def _string(node: Node | None) -> str:
    if not node or node.type != "string":
        return ""
    return _ESCAPE.sub(_unescaped, _short(node)[1:-1])


def _unescaped(escape: re.Match[str]) -> str:
    if digits := escape[1] or escape[2]:
        return chr(int(digits, 16))
    return {"n": "\n", "r": "\r", "t": "\t", "0": "\0"}.get(escape[3], escape[3])


def _short(node: Node | None) -> str:
    # Copying the text of every node of a deep tree would take quadratic time.
    return text(node) if node and node.end_byte - node.start_byte <= _LONGEST else ""


def _statement(node: Node) -> str:
    return text(node) if node.end_byte - node.start_byte <= 5 * _LONGEST else ""

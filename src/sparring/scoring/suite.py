"""The test cases of a JavaScript test file, read without running it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from sparring.grading.layout import unquoted
from sparring.javascript import parse, text, walk

_DECLARATION = re.compile(r"(test|it|describe|suite)(?:\.(skip|todo|only))?")
_SKIP_OPTION = re.compile(r"""["']?(skip|todo)["']?\s*:\s*(true|1|["'`])""")
_STOPS = re.compile(r"return\s*;?$|(return\s+)?\w+\.(skip|todo)\(")
_ASSERTION = re.compile(r"(\w+\.)?(assert|expect)", re.I)
_LITERALS = frozenset({"true", "false", "null", "number", "string", "comment"})


@dataclass(frozen=True)
class Case:
    name: str
    line: int
    skipped: bool
    assertions: int
    """Assertions that can fail, which `assert.ok(true)` cannot."""
    calls: frozenset[str]
    """The other functions that it calls, any of which might assert."""


def cases(source: str) -> list[Case]:
    return [_case(node) for node in walk(parse(source.encode())) if _declares(node) in ("test", "it")]


def _case(declaration: Node) -> Case:
    arguments = _arguments(declaration)
    calls = [node for argument in arguments for node in walk(argument) if node.type == "call_expression"]
    assertions = [call for call in calls if _ASSERTION.match(_callee(call))]
    return Case(
        name=_title(arguments[0]) if arguments else "",
        line=declaration.start_point.row + 1,
        skipped=any(_declares(node) and _is_skipped(node) for node in _lineage(declaration)),
        assertions=sum(any(node.type not in _LITERALS for node in _arguments(call)) for call in assertions),
        calls=frozenset(_callee(call) for call in calls if not _ASSERTION.match(_callee(call))),
    )


def _title(given: Node) -> str:
    return unquoted(text(given)) if given.type in {"string", "template_string"} else text(given)


def _declares(node: Node) -> str | None:
    found = _DECLARATION.fullmatch(_callee(node)) if node.type == "call_expression" else None
    return found[1] if found else None


def _is_skipped(declaration: Node) -> bool:
    if _callee(declaration).endswith((".skip", ".todo")):
        return True
    for argument in _arguments(declaration):
        if argument.type == "object" and _SKIP_OPTION.search(text(argument)):
            return True
        body = argument.child_by_field_name("body")
        statements = [node for node in body.named_children if node.type != "comment"] if body else []
        if statements and _STOPS.match(text(statements[0])):
            return True
    return False


def _lineage(node: Node | None) -> Iterator[Node]:
    while node is not None:
        yield node
        node = node.parent


def _arguments(call: Node) -> list[Node]:
    arguments = call.child_by_field_name("arguments")
    return arguments.named_children if arguments else []


def _callee(call: Node) -> str:
    return text(call.child_by_field_name("function"))

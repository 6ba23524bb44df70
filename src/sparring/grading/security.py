"""The security scan: stack traces in replies, secrets in logs, and unsafe calls in the code."""

import re
from collections.abc import Iterator
from itertools import islice

from tree_sitter import Node

from sparring.challenge.instance import Challenge
from sparring.grading.results import Issue
from sparring.javascript import parse, source_files, text, walk
from sparring.tree import Tree

MAX_SOURCE = 2_000_000
MAX_ISSUES = 50

_STACK_FRAME = re.compile(rb"at [^\n]{0,200}?(?:/workspace/|node:)[^\s:]{1,200}:\d+:\d+")
_SECRET_NAME = re.compile(r"(KEY|SECRET|TOKEN|PASSWORD)$")
_VALUE = re.compile(rb"""(?:[=<>(]|LIKE)\s*'?%?(?:\$\{\s*|['"`]\s*\+\s*)$""", re.IGNORECASE)
_COLUMN_LIST = re.compile(
    rb"""(?:\bINTO\s+[^\s(]+|\bCONFLICT)\s*\(\s*(?:\$\{|['"`]\s*\+)\s*$""", re.IGNORECASE
)
_LOOK_BACK = 120
_CALLS = {"call_expression", "new_expression"}
_SCOPES = 4
_MOST_PARAMETERS = 100
_Scopes = tuple[frozenset[str], ...]
"""The parameters of the nearest enclosing functions."""
_FUNCTIONS = {"function_declaration", "function_expression", "arrow_function", "method_definition"}


def scan(challenge: Challenge, tree: Tree, replies: list[tuple[str, bytes]], log: str) -> tuple[Issue, ...]:
    issues: list[Issue] = []
    if asked := next((asked for asked, body in replies if _STACK_FRAME.search(body)), None):
        message = f"The reply to {asked} holds a stack trace, which shows callers the service's internals."
        issues.append(Issue(rule="stack-trace-in-reply", severity="medium", message=message))
    for name, value in challenge.runtime.env.items():
        if _SECRET_NAME.search(name) and value in log:
            message = f"The value of {name} is written to the log, where anyone who reads logs can use it."
            issues.append(Issue(rule="secret-in-log", severity="high", message=message))
    left = MAX_SOURCE
    for path in source_files(tree):
        issues += islice(unsafe_calls(path, tree[path].data[:left]), max(0, MAX_ISSUES - len(issues)))
        left = max(0, left - len(tree[path].data))
    return tuple(issues)


def unsafe_calls(path: str, source: bytes) -> Iterator[Issue]:
    runs_programs = b"child_process" in source
    stack: list[tuple[Node, _Scopes]] = [(parse(source, path), ())]
    while stack:
        node, scopes = stack.pop()
        if node.type in _FUNCTIONS:
            declared = node.child_by_field_name("parameters") or node.child_by_field_name("parameter")
            nodes = islice(walk(declared), _MOST_PARAMETERS) if declared else ()
            scopes = (*scopes[-_SCOPES:], frozenset(text(one) for one in nodes if not one.child_count))
        elif node.type in _CALLS and (found := _judge(node, source, scopes, runs_programs)):
            rule, message = found
            yield Issue(rule=rule, severity="high", message=message, file=path, line=node.start_point[0] + 1)
        stack.extend((child, scopes) for child in reversed(node.named_children))


def _judge(call: Node, source: bytes, scopes: _Scopes, runs_programs: bool) -> tuple[str, str] | None:
    callee = call.child_by_field_name("function") or call.child_by_field_name("constructor")
    arguments = call.child_by_field_name("arguments")
    if not callee or not arguments or not arguments.named_children:
        return None
    name = text(callee if callee.type == "identifier" else callee.child_by_field_name("property"))
    if callee.type == "identifier" and name in {"eval", "Function"}:
        return "dynamic-code", f"{name}() runs text as code."
    spliced = _spliced_parameters(arguments.named_children[0], scopes)
    if name in {"exec", "execSync"} and runs_programs and any(True for _ in spliced):
        return "command-injection", "A parameter is spliced into a shell command."
    # Sound code splices in the names of tables and columns, but never a value.
    if name in {"query", "execute"} and any(_is_a_value(source, at) for at in spliced):
        return "sql-injection", "A parameter is spliced into SQL text. Pass it as a bound value."
    return None


def _is_a_value(source: bytes, at: int) -> bool:
    before = source[max(0, at - _LOOK_BACK) : at]
    return bool(_VALUE.search(before)) and not _COLUMN_LIST.search(before)


def _spliced_parameters(string: Node, scopes: _Scopes) -> Iterator[int]:
    """Where parameters, or their members, are joined into a string. Constants and calls do not count."""
    stack = [string] if string.type in {"template_string", "binary_expression"} else []
    while stack:
        node = stack.pop()
        while node.type == "member_expression" and (owner := node.child_by_field_name("object")):
            node = owner
        if node.type == "identifier" and any(text(node) in scope for scope in scopes):
            yield node.start_byte
        elif node.type in {"template_string", "template_substitution", "binary_expression"}:
            stack += node.named_children

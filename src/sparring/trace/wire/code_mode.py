"""With most models Codex offers one tool, `exec`, whose input is JavaScript that calls the real tools.

The script is read, never run: arguments that it computes stay unknown.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from pydantic import JsonValue
from tree_sitter import Node

from sparring import javascript
from sparring.trace.wire.parts import Call

_HEADER = re.compile(r"\AScript (?:running with cell ID (?P<cell>\w+)|(?P<failed>failed)|\w+)\n.*\nOutput:\n")

_PROCESSES = {"exec_command", "write_stdin"}
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}
_MOST_CALLS = 100
_LONGEST_TEXT = 200_000

Bindings = dict[str, list[JsonValue]]
"""Every value that a name takes. A loop's variable takes several."""


class Progress(NamedTuple):
    printed: list[str]
    cell: str | None
    """Set while the script is still running. Codex waits for the rest under this id."""
    failed: bool


def progress(pieces: Sequence[str], *, strip: bool = False) -> Progress:
    """What one result says of a script. One without the header is a refusal to run it.

    `strip` is for logs that join the header to the first item with white space of their own.
    """
    opening, *rest = pieces or [""]
    header = _HEADER.match(opening)
    after = opening[header.end() :] if header else opening
    after = after.strip() if strip else after
    printed = [after, *rest] if after else rest
    return Progress(printed, header["cell"] if header else None, not header or bool(header["failed"]))


def is_script(call: Call) -> bool:
    return call.tool == "exec" and isinstance(call.arguments.get("input"), str)


def nested_calls(script: Call) -> list[Call]:
    root = javascript.parse(str(script.arguments["input"]).encode(errors="replace"))
    try:
        found = [] if root.has_error else list(islice(_walk(root, {}), _MOST_CALLS))
    except RecursionError:
        return []
    return [Call(f"{script.id}.{number}", tool, given) for number, (tool, given) in enumerate(found, 1)]


def share_out(calls: Sequence[Call], printed: Sequence[str]) -> dict[str, str] | None:
    """What the script printed of each call's result, by id. None unless it is plain which is whose."""
    processes = [call for call in calls if call.tool in _PROCESSES]
    reports = [json.dumps(report) for text in printed for report in _reports_in(text)]
    for receivers, texts in ((processes, reports), (calls, printed), (processes, printed)):
        if receivers and len(receivers) == len(texts):
            return {call.id: text for call, text in zip(receivers, texts, strict=True)}
    only = processes or calls
    return {only[0].id: "\n".join(printed)} if len(only) == 1 else None


def _reports_in(text: str) -> list[JsonValue]:
    with suppress(ValueError, RecursionError):
        return list(_reports(json.loads(text)))
    return []


def _reports(value: JsonValue) -> Iterator[JsonValue]:
    """Scripts print a command's result alone, in a list, or inside an object of their own."""
    if isinstance(value, dict) and "output" in value and value.keys() & {"exit_code", "session_id"}:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _reports(inner)


def _walk(node: Node, names: Bindings) -> Iterator[tuple[str, dict[str, JsonValue]]]:
    field = node.child_by_field_name
    if node.type == "variable_declarator":
        names[javascript.text(field("name"))] = _values(field("value"), names)
    elif node.type == "for_in_statement":
        names[javascript.text(field("left"))] = _members(field("right"), names)
    elif node.type == "call_expression" and (called := field("function")) and (given := field("arguments")):
        owner, method = (
            called.child_by_field_name("object"),
            javascript.text(called.child_by_field_name("property")),
        )
        first = given.named_child(0) if given.named_child_count else None
        if javascript.text(owner) == "tools":
            for value in _values(first, names):
                fields = value if isinstance(value, dict) else {"input": value}
                yield method, {name: given for name, given in fields.items() if isinstance(given, str | int)}
        elif method in {"map", "forEach"} and first and first.type == "arrow_function":
            parameters = first.child_by_field_name("parameter") or first.child_by_field_name("parameters")
            names[javascript.text(parameters).strip("()").partition(",")[0].strip()] = _members(owner, names)
    for child in node.named_children:
        yield from _walk(child, names)


def _members(node: Node | None, names: Bindings) -> list[JsonValue]:
    listed = _values(node, names)[0]
    return listed if isinstance(listed, list) and listed else [None]


def _values(node: Node | None, names: Bindings) -> list[JsonValue]:
    """What an expression may be, with None for whatever is not a constant. Never empty."""
    if node is None:
        return [None]
    children = [child for child in node.named_children if child.type != "comment"]
    match node.type:
        case "identifier" | "shorthand_property_identifier":
            return names.get(javascript.text(node), [None])
        case "number" if re.fullmatch(r"\d{1,15}", javascript.text(node)):
            return [int(javascript.text(node))]
        case "string" | "template_string":
            return _joined([_piece(child, names) for child in children])
        case "call_expression" if javascript.text(node.child_by_field_name("function")) == "String.raw":
            return [javascript.text(children[1])[1:-1]]
        case "binary_expression" if javascript.text(node.child_by_field_name("operator")) == "+":
            return _joined([_values(child, names) for child in children])
        case "array":
            return [[_values(child, names)[0] for child in children]]
        case "object":
            keys = [
                javascript.text(child.child_by_field_name("key") or child).strip("\"'") for child in children
            ]
            choices = [_values(child.child_by_field_name("value") or child, names) for child in children]
            return [dict(zip(keys, row, strict=True)) for row in islice(product(*choices), _MOST_CALLS)]
    return [None]


def _piece(node: Node, names: Bindings) -> list[JsonValue]:
    if node.type == "template_substitution":
        return _values(node.named_child(0), names)
    return [_ESCAPE.sub(_unescaped, javascript.text(node))]


def _unescaped(found: re.Match[str]) -> str:
    digits = found[1] or found[2] or found[3]
    return chr(int(digits, 16)) if digits else _ESCAPED.get(found[4], found[4])


def _joined(pieces: list[list[JsonValue]]) -> list[JsonValue]:
    rows = list(islice(product(*pieces), _MOST_CALLS))
    texts = ([piece for piece in row if isinstance(piece, str)] for row in rows)
    # Without the bound, a string that is doubled line after line would fill our memory.
    room = _LONGEST_TEXT // len(rows)
    return ["".join(row) if len(row) == len(pieces) and sum(map(len, row)) <= room else None for row in texts]

"""The `shape` driver: how long, deep and repetitive JavaScript or Python is. Nothing here runs it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import tree_sitter_python
from pydantic import JsonValue
from tree_sitter import Language as Grammar
from tree_sitter import Node, Parser

from sparring import javascript
from sparring.challenge.scripts.shape import SUFFIXES, Language, Measure, Shape
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage

MAX_SOURCE = 200_000
SHORTEST_REPEAT = 30
"""Characters, white space aside. Shorter statements, such as `return total`, recur in tidy code too."""

_FUNCTIONS = {
    *("function_declaration", "function_expression", "arrow_function", "method_definition"),
    *("generator_function", "generator_function_declaration", "function_definition", "lambda"),
}
_NESTING = {
    *("if_statement", "for_statement", "for_in_statement", "while_statement", "do_statement"),
    *("switch_statement", "match_statement", "try_statement", "ternary_expression", "conditional_expression"),
}
_RUNS_TEXT = {"eval", "exec", "Function"}


class _Statement(NamedTuple):
    place: str
    function: str | None
    """The place of the outermost function around it, so that a closure hides nothing."""
    simple_text: str
    """Empty for one that holds other statements."""


class _Reading(NamedTuple):
    statements: list[_Statement]
    depths: dict[str, int]


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    shape = Shape.model_validate(script)
    found, described = _worst(shape.measure, stage.own.once(_read, stage, shape.language))
    if found > shape.most:
        raise Failure(f"{described} The limit is {shape.most}.")
    return described


def _worst(measure: Measure, reading: _Reading) -> tuple[int, str]:
    if measure == "nesting":
        place, depth = max(reading.depths.items(), key=lambda item: item[1], default=("no line", 0))
        return depth, f"The deepest nesting is {depth}, at {place}."
    if measure == "statements":
        sizes = Counter(one.function for one in reading.statements if one.function)
        place, size = max(sizes.items(), key=lambda item: item[1], default=("no line", 0))
        return size, f"The longest function has {size} statements, at {place}."
    long = [one for one in reading.statements if one.function and len(one.simple_text) >= SHORTEST_REPEAT]
    first = {one.simple_text: one for one in reversed(long)}
    repeats = [one.place for one in long if first[one.simple_text] is not one]
    return len(repeats), f"Statements that repeat an earlier one: {', '.join(repeats[:10]) or 'none'}."


def _read(stage: Stage, language: Language) -> _Reading:
    sources = {path: entry for path, entry in stage.tree.items() if path.endswith(SUFFIXES[language])}
    if sum(len(entry.data) for entry in sources.values()) > MAX_SOURCE:
        raise Failure(f"There are more than {MAX_SOURCE:,} bytes of code to measure.")
    reading = _Reading([], {})
    for path, entry in sorted(sources.items()):
        root = _python().parse(entry.data).root_node if language == "python" else javascript.parse(entry.data)
        if root.has_error or entry.kind == "link":
            raise Failure(f"{path} cannot be read as {language}.")
        for node, function, depth in _walk(root):
            place = f"{path}:{node.start_point.row + 1}"
            if node.type == "identifier" and javascript.text(node) in _RUNS_TEXT:
                raise Failure(f"{place} runs text as code, which cannot be measured.")
            if node.type in _NESTING:
                reading.depths[place] = max(depth, reading.depths.get(place, 0))
            if _is_statement(node):
                text = "" if node.type in _NESTING else "".join(javascript.text(node).split())
                owner = function and f"{path}:{function.start_point.row + 1}"
                reading.statements.append(_Statement(place, owner, text))
    return reading


def _walk(root: Node) -> Iterator[tuple[Node, Node | None, int]]:
    """Each node, with the outermost function around it and how deeply it is nested."""
    stack: list[tuple[Node, Node | None, int]] = [(root, None, 0)]
    while stack:
        node, function, depth = stack.pop()
        yield node, function, depth
        function = function or (node if node.type in _FUNCTIONS else None)
        for child in reversed(node.named_children):
            else_if = node.type == "else_clause" and child.type == "if_statement"
            stack.append((child, function, depth + (child.type in _NESTING and not else_if)))


def _is_statement(node: Node) -> bool:
    is_docstring = node.type == "expression_statement" and node.named_children[0].type == "string"
    return node.type.endswith(("_statement", "_declaration")) and not is_docstring


def _python() -> Parser:
    return Parser(_python_grammar())


@cache
def _python_grammar() -> Grammar:
    return Grammar(tree_sitter_python.language())

"""The `syntax` driver: counts constructs in the submitted code, which it reads and never runs."""

import re
from dataclasses import dataclass
from functools import cache

from pydantic import JsonValue
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from sparring.challenge.scripts.syntax import Rule, Syntax
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.javascript import source_files, text, typed_language, walk
from sparring.text import shorten

MAX_SOURCE = 500_000
MAX_DEPTH = 200
"""A query's cost can grow with the square of the depth."""

_SHOWN = 3
_BODIES = {"program", "statement_block", "class_body", "interface_body", "switch_case", "switch_default"}
_REASON = re.compile(r"//.*\bwhy:\s*\S")


@dataclass(frozen=True)
class _Source:
    path: str
    root: Node
    explained: frozenset[int]
    """The rows that hold a `why:` comment, or continue one."""


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    syntax = Syntax.model_validate(script)
    under_src = sorted(path for path in stage.tree if path.startswith("src/"))
    if links := [path for path in under_src if stage.tree[path].kind == "link"]:
        raise Failure(f"{links[0]} is a link, so the code behind it could not be read.")
    if left := [path for path in under_src if path.endswith(syntax.no_files)]:
        endings = ", ".join(syntax.no_files)
        raise Failure(f"No file under src/ may end in {endings}, but {_some(left)} did.")
    sources = stage.own.once(_read, stage)
    if broken := [breach for rule in syntax.rules if (breach := _breach(rule, sources))]:
        raise Failure(" ".join(broken))


def _read(stage: Stage) -> list[_Source]:
    files = {path: stage.tree[path].data for path in source_files(stage.tree)}
    if sum(map(len, files.values())) > MAX_SOURCE:
        raise Failure(f"src/ holds more than {MAX_SOURCE:,} bytes of code, which is too much to read.")
    sources = []
    for path, data in files.items():
        root = Parser(typed_language(path)).parse(data).root_node
        if _too_deep(root):
            raise Failure(f"{path} is nested more than {MAX_DEPTH} levels deep, which is too deep to read.")
        sources.append(_Source(path, root, _explained(root, data.split(b"\n"))))
    return sources


def _explained(root: Node, lines: list[bytes]) -> frozenset[int]:
    rows: set[int] = set()
    for comment in (node for node in walk(root) if node.type == "comment"):
        row = comment.start_point.row
        if _REASON.match(text(comment)) or (row - 1 in rows and lines[row].lstrip().startswith(b"//")):
            rows.add(row)
    return frozenset(rows)


def _rows_for_a_reason(node: Node) -> set[int]:
    """Its line and the one above. A formatter may have spread that line over several."""
    statement = node
    while statement.parent and statement.parent.type not in _BODIES:
        statement = statement.parent
    rows = {row for one in (node, statement) for row in (one.start_point.row, one.start_point.row - 1)}
    return rows | {statement.end_point.row}


def _too_deep(root: Node) -> bool:
    level = [root]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in node.named_children]
    return bool(level)


@cache
def _query(language: Language, query: str) -> Query:
    return Query(language, query)


def _matches(rule: Rule, source: _Source) -> list[Node]:
    captures = QueryCursor(_query(typed_language(source.path), rule.query)).captures(source.root)
    return sorted(set(captures.get("it", ())), key=lambda node: node.start_byte)


def _breach(rule: Rule, sources: list[_Source]) -> str | None:
    found = [(source, node) for source in sources for node in _matches(rule, source)]
    if rule.least:
        short = len(found) < rule.least
        return f"{rule.finds}: found {len(found)}, and expected {rule.least} or more." if short else None
    spare, places = rule.excused, []
    for source, node in found:
        row = node.start_point.row
        if spare and source.explained & _rows_for_a_reason(node):
            spare -= 1
        else:
            places.append(f"{source.path}:{row + 1} `{shorten(' '.join(text(node).split()), 60)}`")
    return f"{rule.finds}: {_some(places)}." if places else None


def _some(items: list[str]) -> str:
    more = f" and {len(items) - _SHOWN} more" if len(items) > _SHOWN else ""
    return ", ".join(items[:_SHOWN]) + more

"""Reads the submitted SQL files, and puts arguments in place of parameters where psql would."""

import re
from collections.abc import Mapping

from sparring.challenge.scripts.sql import MIGRATIONS, OPERATIONS
from sparring.grading.failure import Failure
from sparring.text import shorten
from sparring.tree import Tree

MOST_SOURCE = 500_000

_HEADING = re.compile(r"^-- name: *(\w+)[ \t\r]*$", re.MULTILINE)
# Whatever is left open runs to the end of the text, so that no part of it is scanned twice.
_TOKEN = re.compile(
    r"""--[^\n]*
    | /\*.*?(?:\*/|\Z)
    | [Ee]'(?:[^'\\]|\\.?|'')*+'?
    | '[^']*'?
    | "[^"]*"?
    | (?P<quote>\$(?:[A-Za-z_]\w{0,62})?\$).*?(?:(?P=quote)|\Z)
    | ::
    | :(?P<parameter>\w+)
    | \w[\w$]*""",
    re.VERBOSE | re.DOTALL,
)


def migrations(tree: Tree) -> dict[str, str]:
    paths = sorted(path for path in tree if re.fullmatch(rf"{MIGRATIONS}/[^/]+\.sql", path))
    return _read(tree, paths)


def script(tree: Tree, path: str) -> str:
    """Empty if there is no such file."""
    return _read(tree, [path])[path] if path in tree else ""


def operations(tree: Tree) -> dict[str, str]:
    """Those that have more than comments under their heading."""
    text = _read(tree, [OPERATIONS])[OPERATIONS] if OPERATIONS in tree else ""
    parts = _HEADING.split(text)[1:]
    named = zip(parts[::2], parts[1::2], strict=True)
    return {name: sql for name, sql in named if re.sub(r"--[^\n]*", "", sql).strip()}


def bind(sql: str, arguments: Mapping[str, str]) -> str:
    return _TOKEN.sub(lambda token: arguments.get(token["parameter"] or "", token[0]), sql)


def _read(tree: Tree, paths: list[str]) -> dict[str, str]:
    if sum(len(tree[path].data) for path in paths) > MOST_SOURCE:
        raise Failure(f"There are more than {MOST_SOURCE:,} bytes in {shorten(', '.join(paths), 200)}.")
    for path in paths:
        if tree[path].kind == "link" or b"\0" in tree[path].data:
            raise Failure(f"{path} is not a text file.")
    return {path: tree[path].data.decode("utf-8-sig", "replace") for path in paths}

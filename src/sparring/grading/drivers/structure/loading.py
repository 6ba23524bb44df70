"""Follows a service's imports from its entry point, so that code counts wherever it was moved."""

import json
import posixpath
import re
from collections.abc import Iterator

from tree_sitter import Node

from sparring.grading.failure import Failure
from sparring.javascript import parse, text, walk
from sparring.text import shorten
from sparring.tree import Tree

MAX_BYTES = 300_000

_MANIFEST_BYTES = 20_000
_SCRIPTS = (".js", ".mjs", ".cjs")
_ENDINGS = ("", ".js", ".json", "/index.js")
_RUNS_TEXT = re.compile(r"(node:)?(vm|child_process|worker_threads|module)$|data:|file:")
_STATEMENT = re.compile(r"(?:=>|\breturn |\bconst |\bfunction\b)[^;]{1,200};")
_STATEMENTS_IN_A_PROGRAM = 3


def loaded(tree: Tree, entry: str) -> dict[str, Node]:
    """The syntax tree of each file. A JSON file that the code names is read as an expression."""
    found: dict[str, Node] = {}
    waiting, left = [entry], MAX_BYTES
    while waiting:
        if (path := waiting.pop()) in found:
            continue
        if path not in tree or tree[path].kind == "link" or not path.endswith((*_SCRIPTS, ".json")):
            raise _unreadable(f"{shorten(path, 80)} is loaded, and is not a plain JavaScript or JSON file")
        if (left := left - len(data := tree[path].data)) < 0:
            raise _unreadable(f"the service loads more than {MAX_BYTES // 1000} KB")
        found[path] = root = parse(b"(" + data + b")" if path.endswith(".json") else data)
        if root.has_error:
            raise _unreadable(f"{path} could not be parsed")
        waiting += _loads(tree, path, root)
    return dict(sorted(found.items()))


def _loads(tree: Tree, path: str, root: Node) -> Iterator[str]:
    named: set[str] = set()
    for node in walk(root):
        if (source := _source(node)) is not None:
            if source.type != "string":
                raise _unreadable(f"{_at(path, node)} computes the name of a module")
            yield from _resolve(tree, path, source)
        elif node.type == "identifier" and text(node) in {"eval", "Function"}:
            raise _unreadable(f"{_at(path, node)} runs text as code")
        elif node.type == "string_fragment":
            if len(_STATEMENT.findall(content := text(node))) >= _STATEMENTS_IN_A_PROGRAM:
                raise _unreadable(f"{_at(path, node)} keeps code in a string")
            if content.endswith(".json") and not content.endswith("package.json"):
                named.add(posixpath.basename(content))
    if named:
        yield from (other for other in tree if posixpath.basename(other) in named)


def _source(node: Node) -> Node | None:
    if node.type in {"import_statement", "export_statement"}:
        return node.child_by_field_name("source")
    callee = node.child_by_field_name("function") if node.type == "call_expression" else None
    if callee and callee.type in {"import", "identifier"} and text(callee) in {"import", "require"}:
        arguments = node.child_by_field_name("arguments")
        return arguments.named_child(0) if arguments and arguments.named_child_count else None
    return None


def _resolve(tree: Tree, path: str, source: Node) -> Iterator[str]:
    """Nothing for a package: installed dependencies are the starter's, whatever was submitted."""
    name, folder = text(source)[1:-1], posixpath.dirname(path)
    if _RUNS_TEXT.match(name):
        raise _unreadable(f"{_at(path, source)} imports {shorten(name, 40)}, which loads code by other means")
    if name.startswith("#"):
        name, folder = _mapped(tree, name), ""
    if name.startswith((".", "/", "#")):
        target = posixpath.normpath(posixpath.join(folder, name)).removeprefix("/workspace/")
        yield next((target + ending for ending in _ENDINGS if target + ending in tree), target)


def _mapped(tree: Tree, name: str) -> str:
    """By the `imports` table of `package.json`."""
    try:
        table = dict(json.loads(tree["package.json"].data[:_MANIFEST_BYTES])["imports"])
    except (KeyError, TypeError, ValueError, RecursionError):
        return name
    for pattern, target in table.items():
        head, star, tail = str(pattern).partition("*")
        if name == pattern or (star and name.startswith(head) and name.endswith(tail)):
            rest = name.removeprefix(head).removesuffix(tail)
            return target.replace("*", rest) if isinstance(target, str) else name
    return name


def _at(path: str, node: Node) -> str:
    return f"{path}:{node.start_point.row + 1}"


def _unreadable(why: str) -> Failure:
    return Failure(f"The code cannot be measured: {why}.")

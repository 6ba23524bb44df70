"""Reading JavaScript and TypeScript as a syntax tree. Nothing here runs it."""

from collections.abc import Iterator
from functools import cache

import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from sparring.tree import Tree

_TYPESCRIPT = (".ts", ".mts", ".cts")
SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".tsx", *_TYPESCRIPT)


@cache
def _language() -> Language:
    return Language(tree_sitter_javascript.language())


@cache
def _typed_language(jsx: bool) -> Language:
    grammars = tree_sitter_typescript
    return Language(grammars.language_tsx() if jsx else grammars.language_typescript())


def typed_language(path: str) -> Language:
    """A TypeScript grammar that reads the file, so that the same node names serve for every suffix."""
    return _typed_language(not path.endswith(_TYPESCRIPT))


def parse(source: bytes, path: str = "") -> Node:
    """It is read as JavaScript, with JSX, unless `path` is that of a TypeScript file."""
    language = typed_language(path) if path.endswith((".tsx", *_TYPESCRIPT)) else _language()
    return Parser(language).parse(source).root_node


def walk(root: Node) -> Iterator[Node]:
    stack = [root]
    while stack:
        node = stack.pop()
        yield node
        stack.extend(reversed(node.named_children))


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def source_files(tree: Tree) -> list[str]:
    """The service's own code, as opposed to its tests and a contestant's scratch files."""
    return sorted(
        path
        for path, entry in tree.items()
        if path.startswith("src/") and path.endswith(SUFFIXES) and entry.kind != "link"
    )

"""Syntax trees, flattened into sites that know their function. Sizes are in tokens, so layout is nothing."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tree_sitter import Node

from sparring.javascript import text
from sparring.text import shorten

_FUNCTIONS = {
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "arrow_function",
    "method_definition",
}
_MOST_PARAMETERS = 20
_WHOLE = {"string", "regex", "comment"}
_PATTERNS = {"object_pattern", "array_pattern", "pair_pattern", "rest_pattern", "formal_parameters"}
_DEFAULTS = {"assignment_pattern", "object_assignment_pattern"}
_NAME_FIELDS = {"variable_declarator": "name", "pair": "key", "field_definition": "property"}
_REGISTERS = re.compile(rb"""\.(use|register|addHook|onError|setErrorHandler)\(|\(\s*['"`]/""")


@dataclass(eq=False, slots=True)
class Site:
    path: str
    node: Node
    kind: str
    role: str | None
    """Its field in the parent, such as `left`."""
    parent: "Site | None"
    function: "Function | None"
    in_class: "Site | None"
    binds: bool
    """Whether it is, or is inside, a pattern that declares names."""

    @property
    def text(self) -> str:
        return text(self.node)

    @property
    def at(self) -> str:
        return f"{self.path}:{self.node.start_point.row + 1}"

    def within(self, *kinds: str) -> "Site | None":
        """Its parent, if that is of one of these kinds."""
        return self.parent if self.parent and self.parent.kind in kinds else None

    def child(self, role: str) -> str:
        return text(self.node.child_by_field_name(role))


@dataclass(eq=False, slots=True)
class Function:
    site: Site
    name: str
    depth: int
    """How many callbacks deep it is. 0 for what is not passed to a call, and for a route's handler."""
    outer_host: "Function | None"
    declared: set[str] = field(default_factory=set)
    size: int = 0
    """Of a host, with its callbacks. So are the names that are `declared`."""

    @property
    def host(self) -> "Function":
        """The function that a reader takes it to be part of: itself, unless it is a callback."""
        return self.outer_host or self

    @property
    def parameters(self) -> list[Node]:
        if only := self.site.node.child_by_field_name("parameter"):
            return [only]
        listed = self.site.node.child_by_field_name("parameters")
        if not listed:
            return []
        first = map(listed.named_child, range(min(listed.named_child_count, _MOST_PARAMETERS)))
        return [node for node in first if node and node.type != "comment"]

    @property
    def title(self) -> str:
        return f"{shorten(self.name, 60) or 'the function'} at {self.site.at}"


@dataclass(eq=False)
class Code:
    sites: list[Site] = field(default_factory=list)
    tokens: list[Site] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)

    @classmethod
    def of(cls, files: Mapping[str, Node]) -> "Code":
        code = cls()
        for path, root in files.items():
            for site in _sites(path, root):
                code._add(site)
        return code

    @property
    def logic(self) -> list[Site]:
        """The tokens inside functions."""
        return [token for token in self.tokens if token.function]

    @property
    def size(self) -> int:
        return sum(function.size for function in self.functions)

    def _add(self, site: Site) -> None:
        self.sites.append(site)
        if site.kind in _FUNCTIONS:
            site.function = _function(site)
            self.functions.append(site.function)
        elif site.kind != "comment" and (site.kind in _WHOLE or not site.node.child_count):
            self.tokens.append(site)
            if site.function:
                site.function.host.size += 1
                if site.binds:
                    site.function.host.declared.add(site.text)


def _sites(path: str, root: Node) -> Iterator[Site]:
    cursor = root.walk()
    parent: Site | None = None
    while node := cursor.node:
        site = Site(path, node, node.type, cursor.field_name, parent, None, None, binds=False)
        if parent:
            site.function, site.binds = parent.function, _binds(site, parent)
            site.in_class = parent.parent if parent.kind == "class_body" else parent.in_class
        yield site
        if site.kind not in _WHOLE and cursor.goto_first_child():
            parent = site
            continue
        while not cursor.goto_next_sibling():
            if not parent or not cursor.goto_parent():
                return
            parent = parent.parent


def _binds(site: Site, parent: Site) -> bool:
    if parent.binds:
        return (
            site.role != "key"
            if parent.kind in _PATTERNS
            else parent.kind in _DEFAULTS and site.role == "left"
        )
    declares = {("variable_declarator", "name"), ("for_in_statement", "left")}
    return site.role in {"parameter", "parameters"} or (parent.kind, site.role) in declares


def _function(site: Site) -> Function:
    outer, name = site.function, site.child("name")
    if not name and (holder := site.within(*_NAME_FIELDS)):
        name = holder.child(_NAME_FIELDS[holder.kind])
    if not (arguments := site.within("arguments")) or _registers_a_handler(arguments):
        return Function(site, name, 0, None)
    return Function(site, name, outer.depth + 1 if outer else 1, outer.host if outer else None)


def _registers_a_handler(arguments: Site) -> bool:
    callee = arguments.parent.node.child_by_field_name("function") if arguments.parent else None
    method = callee.child_by_field_name("property") if callee else None
    first = arguments.node.named_child(0)
    path = text(first)[:2] if first and first.type in {"string", "template_string"} else ""
    return method is not None and bool(_REGISTERS.search(f".{text(method)}({path}".encode()))

"""Syntax trees, flattened into sites that know their function. Sizes are in tokens, so layout is nothing."""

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
_HOOKS = {"use", "register", "addHook", "onError", "setErrorHandler"}
_VERBS = {"get", "post", "put", "patch", "delete", "all"}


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
    if not site.within("arguments") or is_a_handler(site):
        return Function(site, name, 0, None)
    return Function(site, name, outer.depth + 1 if outer else 1, outer.host if outer else None)


def is_a_handler(site: Site) -> bool:
    """Whether it is given to a router: as it is, inside one wrapper, or as the `handler` of a route."""
    if pair := site.within("pair"):
        return site.role == "value" and pair.child("key") == "handler"
    call = _call_given(site)
    return any(one and _registers(one.node) for one in (call, call and _call_given(call)))


def _call_given(argument: Site) -> Site | None:
    arguments = argument.within("arguments")
    return arguments.parent if arguments else None


def _registers(call: Node) -> bool:
    if not (method := _method(call)) or method in _HOOKS:
        return bool(method)
    if method not in _VERBS:
        return _path(call)[1:2] == "/"
    # In `route('/a').get(one).put(other)`, the path is given once.
    for _ in _VERBS:
        if (path := _path(call))[1:2] == "/" or (path.startswith("`${") and "}/" in path):
            return True
        owner = _callee(call, "object")
        if not owner or _method(owner) not in {*_VERBS, "route"}:
            break
        call = owner
    return False


def _callee(call: Node, part: str) -> Node | None:
    callee = call.child_by_field_name("function")
    return callee.child_by_field_name(part) if callee else None


def _method(call: Node) -> str:
    return text(_callee(call, "property"))


def _path(call: Node) -> str:
    arguments = call.child_by_field_name("arguments")
    first = arguments.named_child(0) if arguments and arguments.named_child_count else None
    return text(first) if first and first.type in {"string", "template_string"} else ""

"""The service as it was on `main`, before some of its resources were written."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from tree_sitter import Node

from sparring import javascript
from sparring.library.kit import slots
from sparring.library.kit.domain import Route
from sparring.library.kit.linker import link
from sparring.library.kit.service import Service

_SECTION = re.compile(r"^(?=## )", re.MULTILINE)


def trunk_files(service: Service, new: Collection[str]) -> dict[str, str] | None:
    """None if the older resources cannot do without the new ones."""
    domain = service.domain
    operations = tuple(one for one in domain.operations if one.resource not in new)
    older = replace(
        domain,
        routes={name: routes for name, routes in domain.routes.items() if name not in new},
        operations=operations,
        tables=tuple(table for table in domain.tables if any(one.table is table for one in operations)),
    )
    trunk = replace(service, domain=older)
    texts = {name: _plain(name, text) for name, text in trunk.modules.items()}
    gone = "".join(text for name, text in service.modules.items() if name not in texts)
    if set(re.findall(r"^export (?:async function|function|const) (\w+)", gone, re.MULTILINE)) & _used(texts):
        return None
    while (leaner := _without_unused(texts, (*domain.helpers, "validate", "errors"))) != texts:
        texts = leaner
    layout = {
        path: names for path, names in trunk.layout.items() if any(texts[name].strip() for name in names)
    }
    lines = {name: [slots.Line(line) for line in text.splitlines()] for name, text in texts.items()}
    files = link(lines, layout).texts() | trunk.project_files()
    sections = _SECTION.split(files["docs/api.md"])
    routes = domain.routes_of(new)
    kept = "".join(section for section in sections if not any(_names(section, route) for route in routes))
    return files | {"docs/api.md": kept.rstrip() + "\n"}


def _names(section: str, route: Route) -> bool:
    return f"| `{route.method} {route.path}`" in section


def _plain(name: str, module: str) -> str:
    return slots.joined(slots.apply(name, module, {}))


def _used(texts: dict[str, str]) -> set[str]:
    return {word for text in texts.values() for word in re.findall(r"\w+", re.sub(r"//.*", "", text))}


def _without_unused(texts: dict[str, str], modules: Collection[str]) -> dict[str, str]:
    code = re.sub(r"//.*", "", "\n".join(texts.values()))
    leaner = dict(texts)
    for module in modules:
        lines = texts[module].splitlines(keepends=True)
        for name, first, last in reversed(list(_declarations(texts[module]))):
            if len(re.findall(rf"\b{name}\b", code)) == len(
                re.findall(rf"\b{name}\b", "".join(lines[first:last]))
            ):
                del lines[first:last]
        leaner[module] = "".join(lines)
    return leaner


def _declarations(text: str) -> Iterator[tuple[str, int, int]]:
    """Each top-level name, with its lines as a slice that takes in the comment above it."""
    for node in javascript.parse(text.encode()).named_children:
        if named := re.match(r"(?:export )?(?:async )?(?:function|const|class) (\w+)", javascript.text(node)):
            yield named[1], _with_comments(node).start_point[0], node.end_point[0] + 1


def _with_comments(node: Node) -> Node:
    while (above := node.prev_named_sibling) and above.type == "comment":
        node = above
    return node

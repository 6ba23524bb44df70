"""Lays modules out as files, and writes their imports.

Modules never import one another: their top-level names are unique, so each file's imports follow from the
names that it uses. A variant therefore leaves no unused import behind to give it away.
"""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from sparring import javascript
from sparring.challenge.key import Place
from sparring.library.kit.slots import Line, Patch, apply, joined

WIDTH = 110

_IMPORT = re.compile(r"import (.+) from '(.+)';")
_EXPORT = re.compile(r"export (?:async function|function|const|class) (\w+)")


@dataclass(frozen=True)
class Linked:
    files: dict[str, list[Line]]

    def texts(self) -> dict[str, str]:
        return {path: joined(lines) for path, lines in self.files.items()}

    def places(self, patch: Patch) -> tuple[Place, ...]:
        """Where an applied patch stands: its slots, and then what it declares at the top of modules."""
        slots = sorted(patch, key=lambda slot: slot.startswith("+"))
        return tuple(filter(None, (self._place(slot, patch[slot]) for slot in slots)))

    def _place(self, slot: str, text: str) -> Place | None:
        # Several patches may share the top of a module. Imports have moved away from it.
        def owns(line: Line) -> bool:
            return slot in line.slots and (not slot.startswith("+") or line.text in text.splitlines())

        for path, lines in self.files.items():
            if numbers := [number for number, line in enumerate(lines, 1) if owns(line)]:
                symbol, first, last = scope_of(joined(lines), numbers[0], numbers[-1])
                return Place(
                    file=path,
                    start=numbers[0],
                    end=numbers[-1],
                    symbol=symbol,
                    scope_start=first,
                    scope_end=last,
                )
        return None


def link(modules: dict[str, list[Line]], layout: dict[str, list[str]]) -> Linked:
    bodies = {
        path: [line for name in names for line in (*modules[name], Line(""))]
        for path, names in layout.items()
    }
    homes = {
        found[1]: path
        for path, lines in bodies.items()
        for line in lines
        if (found := _EXPORT.match(line.text))
    }
    return Linked({path: _with_imports(path, lines, homes) for path, lines in bodies.items()})


def link_patched(
    modules: Mapping[str, str], patch: Patch, layout: dict[str, list[str]] | None = None
) -> Linked:
    """From modules whose slots are still marked. Without a layout, each is a file of its own in `src`."""
    lines = {name: apply(name, text, patch) for name, text in modules.items()}
    return link(lines, layout or {f"src/{name}.js": [name] for name in modules})


def _with_imports(path: str, lines: list[Line], homes: dict[str, str]) -> list[Line]:
    named: dict[str, set[str]] = {}
    statements: set[tuple[str, str]] = set()
    body = []
    for line in lines:
        if not (found := _IMPORT.fullmatch(line.text.strip())):
            body.append(line)
        elif found[1].startswith("{"):
            named.setdefault(found[2], set()).update(re.findall(r"\w+", found[1]))
        else:
            statements.add((found[2], found[0]))
    for name in _identifiers(joined(body)):
        if homes.get(name, path) != path:
            relative = posixpath.relpath(homes[name], posixpath.dirname(path))
            named.setdefault(relative if relative.startswith(".") else f"./{relative}", set()).add(name)
    statements |= {(source, _import(names, source)) for source, names in named.items()}
    ordered = sorted(
        statements, key=lambda one: (not one[0].startswith("node:"), one[0].startswith("."), one)
    )
    header = [Line(text) for _, statement in ordered for text in statement.splitlines()]
    return _tidy([*header, Line(""), *body])


def _import(names: set[str], source: str) -> str:
    ordered = sorted(names, key=lambda name: (name.lower(), name))
    line = f"import {{ {', '.join(ordered)} }} from '{source}';"
    if len(line) <= WIDTH:
        return line
    return "import {\n" + "".join(f"  {name},\n" for name in ordered) + f"}} from '{source}';"


def _tidy(lines: list[Line]) -> list[Line]:
    """No empty line at either end, and never two together."""
    kept: list[Line] = []
    for line in lines:
        if line.text.strip() or (kept and kept[-1].text):
            kept.append(Line(line.text.rstrip(), line.slots))
    return kept if kept[-1].text else kept[:-1]


@lru_cache(maxsize=256)
def _identifiers(source: str) -> frozenset[str]:
    nodes = javascript.walk(javascript.parse(source.encode()))
    kinds = {"identifier", "shorthand_property_identifier"}
    return frozenset(javascript.text(node) for node in nodes if node.type in kinds)


def scope_of(source: str, start: int, end: int) -> tuple[str, int, int]:
    """The innermost named function or declaration around these lines, or the one that they hold."""
    around, within = None, None
    for node in javascript.walk(javascript.parse(source.encode())):
        declaration = node.parent if node.type == "variable_declarator" else None
        top_level = (
            declaration and declaration.parent and declaration.parent.type in {"program", "export_statement"}
        )
        if not top_level and node.type not in {"function_declaration", "method_definition"}:
            continue
        name = javascript.text(node.child_by_field_name("name"))
        first, last = node.start_point[0] + 1, node.end_point[0] + 1
        if first <= start and end <= last:
            around = (name, first, last)
        elif start <= first and last <= end:
            within = (name, start, end)
    return around or within or ("", start, end)

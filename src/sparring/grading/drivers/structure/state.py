"""Finds the variables and fields through which functions talk behind their callers' backs.

Records that are kept under a computed key, in a map or an object, are storage and not counted.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sparring.grading.drivers.structure.syntax import Code, Function, Site
from sparring.javascript import text

BAG_FIELDS = 5
"""An object that several functions fill with this many fields is shared state, even as a parameter."""
_ACCESSOR_TOKENS = 25
_REPLY_FIELDS = {"body", "status"}
_WRITES = ("assignment_expression", "augmented_assignment_expression")
_ROOTS = {"identifier", "shorthand_property_identifier", "this"}


@dataclass(frozen=True)
class Use:
    site: Site
    host: Function
    root: str
    field: str
    writes: bool

    @property
    def outer(self) -> bool:
        return self.site.kind != "this" and self.root not in self.host.declared

    @property
    def received(self) -> bool:
        """A function may fill an object of its own as it likes."""
        return self.site.kind == "this" or self.root in map(text, self.host.parameters)


def shared_uses(code: Code) -> list[Site]:
    """Each read or write of shared state, and each call of a getter or setter that stands in for one."""
    uses = list(_uses(code))
    written = {(use.root, use.field) for use in uses if use.writes and use.outer}
    hidden = [use for use in uses if use.outer and {(use.root, use.field), (use.root, "")} & written]
    filled = {(use.root, use.field) for use in _bag_writes(uses)}
    carried = [use for use in uses if not use.outer and (use.root, use.field) in filled]
    accessors = {use.host.name for use in hidden if use.host.size <= _ACCESSOR_TOKENS}
    calls = [token for token in code.logic if token.role != "name" and token.text in accessors]
    return [*(use.site for use in (*hidden, *carried)), *calls]


def bag_fillers(code: Code) -> list[Function]:
    writes = _bag_writes(list(_uses(code)))
    return list(dict.fromkeys(use.host for use in writes if use.site.kind != "this"))


def _bag_writes(uses: list[Use]) -> Iterator[Use]:
    by_root: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        if use.writes and use.received and use.field and use.field not in _REPLY_FIELDS:
            by_root[use.root].append(use)
    for writes in by_root.values():
        if len({use.field for use in writes}) >= BAG_FIELDS and len({use.host for use in writes}) > 1:
            yield from writes


def _uses(code: Code) -> Iterator[Use]:
    for token in code.tokens:
        if token.kind in _ROOTS and token.function and token.function.host.name != "constructor":
            root = f"this of {token.in_class.at}" if token.kind == "this" and token.in_class else token.text
            if (reached := _reach(token)) is not None:
                yield Use(token, token.function.host, root, *reached)


def _reach(root: Site) -> tuple[str, bool] | None:
    """The first field after a root, and whether the whole chain is written to."""
    fields, top = [], root
    while top.role == "object" and (outer := top.within("member_expression", "subscript_expression")):
        index = outer.node.child_by_field_name("index")
        if index and index.type != "string":
            return None
        fields.append(text(index)[1:-1] if index else outer.child("property"))
        top = outer
    if fields in (["set"], ["get"]) and (key := _fixed_key(top, 2 if fields == ["set"] else 1)):
        return key, fields == ["set"]
    assigned = top.within(*_WRITES) and top.role == "left"
    return fields[0] if fields else "", bool(assigned or top.within("update_expression"))


def _fixed_key(callee: Site, count: int) -> str:
    """A map that is used with the same few keys is an object by another name."""
    call = callee.within("call_expression")
    arguments = call.node.child_by_field_name("arguments") if call else None
    given = arguments.named_children if arguments else []
    return text(given[0])[1:-1] if len(given) == count and given[0].type == "string" else ""

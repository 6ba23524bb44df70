"""The measures of structure. Lower is better in each, and none can be moved by renaming or by layout."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sparring.challenge.scripts.structure import Measure
from sparring.grading.drivers.structure.names import names_a_number
from sparring.grading.drivers.structure.state import shared_uses
from sparring.grading.drivers.structure.syntax import Code, Site, is_a_handler
from sparring.javascript import text, walk

FREE_CALLBACK_DEPTH = 2
COPIED_TOKENS = 35
LONGEST_NAMED_LIST = 4

_PLAIN_NUMBERS = {"0", "1", "2", "200", "201", "204", "400", "401", "403", "404", "409", "413", "500"}
_NUMBER_IN_A_STRING = re.compile(r"\d[\d_.]*")
_NUMBERS_IN_A_STRING = re.compile(r"[^a-zA-Z]*|[\[{].*[\]}]", re.DOTALL)
_INTERCHANGEABLE = {"identifier", "number", "string", "string_fragment"}
_PART_OF_A_VALUE = ("binary_expression", "unary_expression", "parenthesized_expression", "array")
_COLLECTIONS = {"Object.freeze", "Set"}
_HOLDERS = {
    "variable_declarator": "name",
    "pair": "key",
    "field_definition": "property",
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
}
_DEEPEST_VALUE = 6
_LONGEST_GUARD = 200
_LONGEST_CHAIN = 30
_MOST_USES = 30


@dataclass(frozen=True)
class Reading:
    figure: int
    text: str


def largest_unit(code: Code, starter: Code) -> Reading:
    """A share of no more than the starter's size, so that adding code elsewhere does not lower it."""
    files = Counter(token.path for token in code.logic)
    [(name, size)] = (files | _classes(code)).most_common(1)
    share = round(100 * size / min(code.size, starter.size))
    return Reading(share, f"{name} holds {share}% of the logic.")


def longest_function(code: Code, starter: Code) -> Reading:
    longest = max(code.functions, key=lambda function: function.size)
    return Reading(longest.size, f"The longest function, {longest.title}, has {longest.size} tokens.")


def callbacks(code: Code, starter: Code) -> Reading:
    """Naming each callback flattens a pyramid, but leaves its errors to be handed on by hand."""
    deep = [function.site for function in code.functions if function.depth > FREE_CALLBACK_DEPTH]
    handed_on = [site for site in code.sites if site.kind == "if_statement" and _hands_an_error_on(site)]
    what = f"callbacks that are nested more than {FREE_CALLBACK_DEPTH} deep, and errors handed on by hand"
    return _count([*deep, *handed_on], what)


def shared_state(code: Code, starter: Code) -> Reading:
    return _count(shared_uses(code), "reads and writes of shared mutable state")


def duplication(code: Code, starter: Code) -> Reading:
    tokens = code.logic
    handlers = _handlers(code)
    shapes = [_shape(token, handlers) for token in tokens]
    first_seen: dict[int, int] = {}
    copied: set[int] = set()
    for start in range(len(shapes) - COPIED_TOKENS + 1):
        earlier = first_seen.setdefault(hash(tuple(shapes[start : start + COPIED_TOKENS])), start)
        if start - earlier >= COPIED_TOKENS:
            copied.update(range(start, start + COPIED_TOKENS))
    return _count([tokens[index] for index in sorted(copied)], "tokens that repeat other code")


def unnamed_numbers(code: Code, starter: Code) -> Reading:
    """A number under a name that says nothing counts wherever that name is used."""
    mentions = Counter(token.text for token in code.logic)
    unnamed: list[Site] = []
    for token in code.tokens:
        numbers = _numbers(token)
        name = _name_of(token) if len(numbers) == 1 else ""
        if not (name and names_a_number(name, numbers[0])):
            unnamed += [token] * len(numbers) * min(max(1, mentions[name] if name else 1), _MOST_USES)
    return _count(unnamed, "numbers with no name that says what they are for")


MEASURES: dict[Measure, Callable[[Code, Code], Reading]] = {
    "largest-unit": largest_unit,
    "longest-function": longest_function,
    "callbacks": callbacks,
    "shared-state": shared_state,
    "duplication": duplication,
    "unnamed-numbers": unnamed_numbers,
}


def _count(sites: Sequence[Site], what: str) -> Reading:
    if not sites:
        return Reading(0, f"Found no {what}.")
    [(path, most)] = Counter(site.path for site in sites).most_common(1)
    first = next(site for site in sites if site.path == path)
    return Reading(len(sites), f"Found {len(sites)} {what}, {most} of them from {first.at} on.")


def _handlers(code: Code) -> set[Site]:
    """The functions that have no name and are no callback, and those that routes name."""
    references = (site for site in code.sites if site.kind in {"identifier", "member_expression"})
    routed = {site.child("property") or site.text for site in references if is_a_handler(site)}
    return {
        one.site
        for one in code.functions
        if not one.depth and (not one.name or one.name in routed or is_a_handler(one.site))
    }


def _shape(token: Site, handlers: set[Site]) -> int:
    # Short route handlers all look alike, so a run never continues into one.
    if token.parent in handlers:
        return id(token)
    return hash("" if token.kind in _INTERCHANGEABLE else token.text)


def _classes(code: Code) -> Counter[str]:
    """A class is still one when it is spread over a chain of subclasses, or over mixins."""
    own = Counter(token.in_class for token in code.logic if token.in_class)
    by_name = {site.child("name"): site for site in own}
    sizes: Counter[str] = Counter()
    for name, site in by_name.items():
        chain = [site]
        while (base := by_name.get(_base(chain[-1]))) and base not in chain and len(chain) < _LONGEST_CHAIN:
            chain.append(base)
        sizes[f"The class {name} at {site.at}"] = sum(own[one] for one in chain)
    if sizes and any(token.text == "prototype" for token in code.tokens):
        mixins = {t.function.host for t in code.tokens if t.kind == "this" and t.function and not t.in_class}
        sizes[sizes.most_common(1)[0][0]] += sum(function.size for function in mixins)
    return sizes


def _base(declaration: Site) -> str:
    heritage = (node for node in declaration.node.named_children if node.type == "class_heritage")
    return next((text(node.named_child(0)) for node in heritage), "?")


def _hands_an_error_on(branch: Site) -> bool:
    """`if (err) return done(err)`, under any names."""
    consequence = branch.node.child_by_field_name("consequence")
    if not branch.function or not consequence or consequence.descendant_count > _LONGEST_GUARD:
        return False
    error = next(map(text, branch.function.parameters), None)
    tested = re.split(r"[\s()!]+", branch.child("condition"))[1:2]
    passed = (text(node) for node in walk(consequence) if node.type == "arguments")
    return tested == [error] and f"({error})" in passed and "throw" not in text(consequence)


def _numbers(token: Site) -> list[str]:
    if token.kind == "number":
        found = [token.text]
    elif token.kind in {"string", "string_fragment"} and token.role != "key":
        content = token.text.strip("'\"")
        found = _NUMBER_IN_A_STRING.findall(content) if _NUMBERS_IN_A_STRING.fullmatch(content) else []
    else:
        return []
    return [number for number in found if number not in _PLAIN_NUMBERS]


def _name_of(number: Site) -> str:
    """The name of the constant that it is, or is part of. A computation with variables names nothing."""
    value = number
    for _ in range(_DEEPEST_VALUE):
        if key := _entry_key(value):
            return key
        if not (outer := value.within(*_PART_OF_A_VALUE) or _collection_of(value)):
            break
        if outer.node.named_child_count > LONGEST_NAMED_LIST or (outer.function and _has_variables(outer)):
            return ""
        value = outer
    holder = value.within(*_HOLDERS)
    return holder.child(_HOLDERS[holder.kind]).strip("'\"") if holder else ""


def _entry_key(value: Site) -> str:
    """The key of `['gold', 375]`, in a list of such entries."""
    entry = value.within("array")
    if not entry or not entry.within("array") or entry.node.named_child_count != 2:
        return ""
    key = entry.node.named_children[0]
    return text(key)[1:-1] if key.type == "string" and key != value.node else ""


def _collection_of(value: Site) -> Site | None:
    call = arguments.parent if (arguments := value.within("arguments")) else None
    return call if call and (call.child("function") or call.child("constructor")) in _COLLECTIONS else None


def _has_variables(expression: Site) -> bool:
    node = expression.node
    names = (text(one) for one in walk(node) if one.type == "identifier")
    return node.descendant_count > _LONGEST_GUARD or any(name not in {"Object", "Set"} for name in names)

"""Finds the pieces that lower a figure without making anything clearer."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePosixPath

from tree_sitter import Node

from sparring.grading.drivers.structure.names import empty_names
from sparring.grading.drivers.structure.state import bag_fillers
from sparring.grading.drivers.structure.syntax import Code, Function
from sparring.javascript import text

MOST_PARAMETERS = 5
MOST_TOKENS_ON_A_LINE = 80
_WRAPPERS = {"statement_block", "return_statement", "expression_statement", "await_expression"}


@lru_cache(maxsize=2)
def meaningless(code: Code) -> list[str]:
    """One description for each."""
    return [*_functions(code), *_files(code)]


def _functions(code: Code) -> Iterator[str]:
    named = [function for function in code.functions if function.name]
    empty, fillers = empty_names([function.name for function in named]), set(bag_fillers(code))
    mentions = Counter(token.text for token in code.tokens)
    for function in named:
        if function.name in empty:
            yield f"{function.title} has a name that says nothing"
        elif len(function.parameters) > MOST_PARAMETERS:
            yield f"{function.title} takes {len(function.parameters)} parameters"
        elif function in fillers:
            yield f"{function.title} fills a bag of fields for other functions"
        elif _passes_through(function):
            yield f"{function.title} only hands its arguments on"
        elif mentions[function.name] == 1 and _needs_its_name(function):
            yield f"{function.title} is never used"


def _needs_its_name(function: Function) -> bool:
    """A default export is imported under any name."""
    export = function.site.within("export_statement")
    is_default = export and any(child.type == "default" for child in export.node.children)
    return function.site.kind == "function_declaration" and not is_default


def _files(code: Code) -> Iterator[str]:
    stems = {site.path: PurePosixPath(site.path).stem for site in code.sites if not site.parent}
    empty = empty_names(stems.values())
    yield from (f"{path} has a name that says nothing" for path, stem in stems.items() if stem in empty)
    for line, tokens in Counter(token.at for token in code.logic).items():
        # A crammed line counts as often as it should have been broken, or one line could hold everything.
        yield from [f"{line} has {tokens} tokens on one line"] * ((tokens - 1) // MOST_TOKENS_ON_A_LINE)


def _passes_through(function: Function) -> bool:
    """Delegating to another object, as a repository does to its map, is design and not counted."""
    call = function.site.node.child_by_field_name("body")
    while call and call.type in _WRAPPERS and call.named_child_count == 1:
        call = call.named_child(0)
    if not call or call.type != "call_expression":
        return False
    callee, arguments = call.child_by_field_name("function"), call.child_by_field_name("arguments")
    if not callee or not arguments or not _is_a_sibling(callee):
        return False
    return [text(node) for node in arguments.named_children] == [text(node) for node in function.parameters]


def _is_a_sibling(callee: Node) -> bool:
    owner = callee.child_by_field_name("object")
    return callee.type == "identifier" or (owner is not None and owner.type == "this")

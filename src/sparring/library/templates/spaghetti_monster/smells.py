"""Each smell as a goal, its checks, and a fault that stands somewhere in the starter."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from sparring import documents
from sparring.challenge.key import Check, Fault, Place
from sparring.challenge.scripts.structure import Structure
from sparring.library.templates.spaghetti_monster.design import HERE, Design
from sparring.records import Record

_DECLARATION = re.compile(
    r"^(?:class |export const (?=current))(\w+).*?^\}"
    r"|^( *)(?:export )?(?:async )?(?:function )?(\w+)\([\w, .]*\) \{$.*?^\2\}",
    re.MULTILINE | re.DOTALL,
)


class Measured(Structure):
    tests: str
    danger: str
    advice: str


class Smell(Record):
    goal: str
    complaint: str
    title: str
    cause: str
    fix: str
    prevention: str
    found_by: str
    shown_at: str
    measures: tuple[Measured, ...]


@cache
def smells() -> dict[str, Smell]:
    return documents.read(HERE / "smells.yaml", _Smells).smells


class _Smells(Record):
    smells: dict[str, Smell]


def structure_checks(design: Design, requires: Sequence[str]) -> Iterator[Check]:
    for smell in design.levels:
        for one in smells()[smell].measures:
            yield Check(
                name=f"structure_{one.measure.replace('-', '_')}",
                group="static",
                severity="medium",
                goal=smell,
                requires=tuple(requires),
                tests=f"{one.tests}.",
                danger=design.say(one.danger),
                advice=one.advice,
                driver="structure",
                script=Structure(measure=one.measure, enough=one.enough).model_dump(mode="json"),
            )


def faults(design: Design, starter: Mapping[str, str]) -> Iterator[Fault]:
    declared = [one for path in starter if path.count("/") == 1 for one in _declared(path, starter[path])]
    for name in design.levels:
        smell = smells()[name]
        mark = re.compile(design.say(smell.found_by))
        places = [_narrowed(place, code, mark) for place, code in declared if mark.search(code)]
        yield Fault(
            id=name,
            layer="reported",
            title=smell.title,
            kinds=("design", "style", "other"),
            severity="medium",
            places=tuple(sorted(places, key=lambda p: not p.symbol.startswith(design.say(smell.shown_at)))),
            root_cause=design.say(smell.cause),
            fix=smell.fix,
            prevention=smell.prevention,
            known_fixes=(),
            failure_mode="avoiding_the_hard_part",
        )


def _narrowed(place: Place, code: str, mark: re.Pattern[str]) -> Place:
    """One function may have several smells, and their lines tell a report's findings apart."""
    marked = [number for number, line in enumerate(code.splitlines(), place.start) if mark.search(line)]
    # A mark on the declaration alone is about all of it.
    return (
        place if marked == [place.start] else place.model_copy(update={"start": marked[0], "end": marked[-1]})
    )


def _declared(path: str, code: str) -> Iterator[tuple[Place, str]]:
    """The functions, methods and classes of generated code, whose layout is known."""
    position = 0
    while found := _DECLARATION.search(code, position):
        first = code.count("\n", 0, found.start()) + 1
        last = first + found[0].count("\n")
        is_class = found[0].startswith("class")
        symbol, end = found[1] or found[3], first if is_class else last
        place = Place(file=path, start=first, end=end, symbol=symbol, scope_start=first, scope_end=last)
        yield place, found[0].partition("\n")[0] if is_class else found[0]
        position = found.start() + 1 if is_class else found.end()

"""Requests aimed at what was read in the submitted code."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest

from pydantic import JsonValue

from sparring.grading.drivers.attack.ideas import sized, spoiled
from sparring.grading.drivers.attack.probes import AUTHORIZATION, Maker, Probe
from sparring.grading.drivers.attack.reading import Reading
from sparring.grading.drivers.attack.shapes import shaped

# These frame the request. To set one would be to send something other than what the oracle judges.
_FRAMING = re.compile(
    r"authorization|host|connection|expect|upgrade|te|trailer|keep-alive|range|(content|transfer|accept|if)-.*",
    re.IGNORECASE,
)
_HEADER_VALUE = re.compile(r"[!-~]([ -~]*[!-~])?")


def aimed(make: Maker, reading: Reading) -> Iterator[Probe]:
    """The kinds take turns, so that a budget which runs out has reached the best of each."""
    literals = tuple(one for one in reading.literals if one not in make.contract.names)
    reading = replace(reading, literals=literals)
    kinds = (_pairs, _names, _all_names, _limits, _literals, _patterns, _splices, _routes)
    for turn in zip_longest(*(kind(make, reading) for kind in kinds)):
        yield from filter(None, turn)


def telling_values(make: Maker) -> list[JsonValue]:
    contract = make.contract
    return [True, contract.users[1].id, contract.users[0].id, 1, contract.holdings["theirs"].id]


def _in_the_body(probe: Probe, extras: Mapping[str, JsonValue]) -> Probe:
    return replace(probe, fields=probe.fields | {name: json.dumps(value) for name, value in extras.items()})


def _around_the_body(probe: Probe, extras: Mapping[str, JsonValue]) -> Probe:
    texts = {name: value if isinstance(value, str) else json.dumps(value) for name, value in extras.items()}
    headers = {
        name.lower(): text
        for name, text in texts.items()
        if _HEADER_VALUE.fullmatch(text) and not _FRAMING.fullmatch(name)
    }
    return replace(probe, headers=probe.headers | headers, query=texts)


def _everywhere(make: Maker, aim: str, extras: Mapping[str, JsonValue]) -> Iterator[Probe]:
    yield from (_around_the_body(base, extras) for base in make.bases(aim))
    bases = make.bases(aim)
    # Where unknown fields are to be refused, it is a break if the valid request is served.
    for base in bases if make.contract.unknown_fields == "ignored" else bases[:1]:
        yield _in_the_body(base, extras)


def _undocumented(make: Maker, reading: Reading) -> list[str]:
    return [name for name in reading.names if name not in make.contract.names]


def _pairs(make: Maker, reading: Reading) -> Iterator[Probe]:
    for name, literal in reading.pairs:
        aim = f"{name}, which the code compares with {json.dumps(literal)}"
        if name in make.contract.names:
            yield from (base.having(name, literal) for base in make.bases(aim))
        else:
            yield from _everywhere(make, aim, {name: literal})


def _names(make: Maker, reading: Reading) -> Iterator[Probe]:
    for name in _undocumented(make, reading):
        yield make.valid(f"{name}, a name in the code").having(name, True)


def _all_names(make: Maker, reading: Reading) -> Iterator[Probe]:
    """One request tries them all. If it breaks something, shrinking finds the name that did."""
    if names := _undocumented(make, reading):
        for value in (*telling_values(make), *reading.literals):
            yield from _everywhere(make, "names that the code reads", dict.fromkeys(names, value))


def _limits(make: Maker, reading: Reading) -> Iterator[Probe]:
    for limit in reading.limits:
        aim = f"{limit}, a limit in the code"
        for field in make.contract.fields:
            # The contract's own edges have been tried, and far beyond them one value says as much as three.
            sizes = (limit, limit + 1, limit - 1) if limit <= field.high else (limit,)
            for value in (value for size in sizes if limit != field.high for value in sized(field, size)):
                yield make.valid(aim).having(field.name, value)
                if field.kind == "integer" and limit < field.high:
                    yield make.valid(aim, "theirs").having(field.name, value)


def _free_strings(make: Maker, aim: str, values: Iterable[str]) -> Iterator[Probe]:
    for value in values:
        for field in make.contract.fields:
            if field.kind not in ("record", "integer"):
                yield make.valid(aim).having(field.name, [value] if field.kind == "list" else value)


def _literals(make: Maker, reading: Reading) -> Iterator[Probe]:
    for literal in reading.literals:
        aim = f"{json.dumps(literal)}, a string in the code"
        yield from _free_strings(make, aim, [literal])
        if _HEADER_VALUE.fullmatch(literal):
            yield make.valid(aim).headed(AUTHORIZATION, f"Bearer {literal}")


def _patterns(make: Maker, reading: Reading) -> Iterator[Probe]:
    for pattern in reading.patterns:
        yield from _free_strings(make, f"/{pattern}/, a pattern in the code", shaped(pattern))


def _splices(make: Maker, reading: Reading) -> Iterator[Probe]:
    if not reading.spliced:
        return
    names = make.contract.names
    named = [name for name in names if any(name in expression for expression in reading.spliced)]
    for name in named or names:
        yield from spoiled(make, f"{name}, which the code may splice into a query", name, "spliced")


def _routes(make: Maker, reading: Reading) -> Iterator[Probe]:
    contract = make.contract
    for method, route in reading.routes:
        if (method, route) == ("POST", contract.path):
            continue
        aim = f"{method} {route}, a route in the code"
        for value in (contract.users[1].id, contract.holdings["theirs"].id):
            query = dict.fromkeys(("users", *reading.names), value)
            yield replace(
                make.valid(aim), method=method, path=re.sub(r":\w+|\*\w*", value, route), query=query
            )

"""What is worth trying on any service that claims the contract, whatever its code says."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from string import ascii_lowercase

import yaml
from pydantic import JsonValue

from sparring.challenge.scripts.attack import Field, Role
from sparring.grading.drivers.attack.probes import AUTHORIZATION, CONTENT_TYPE, Maker, Probe, Trial

_STRINGS = ("record", "text", "pattern", "date", "choice")
_LONGEST = 5_000
_MOST_ITEMS = 26 * 26


@cache
def _values() -> dict[str, list[str]]:
    listed: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name("values.yaml").read_bytes())
    return listed


def variations(group: str, valid: str) -> list[str]:
    inner = valid[1:-1] if valid.startswith(('"', "{")) else valid
    return [one.replace("VALID", valid).replace("INNER", inner) for one in _values()[group]]


def spoiled(make: Maker, aim: str, name: str, group: str) -> Iterator[Probe]:
    """Each is a request of its own, so that none is taken for a repeat of the last."""
    for index in range(len(_values()[group])):
        probe = make.valid(aim)
        yield probe.saying(name, variations(group, probe.fields[name])[index])


def groups_for(field: Field) -> list[str]:
    return [field.kind, *(["string"] if field.kind in _STRINGS else []), "any"]


def sized(field: Field, size: int) -> list[JsonValue]:
    """Values of the field whose magnitude is `size`, if it has one."""
    if field.kind == "integer":
        return [size]
    if field.kind == "text" and size <= _LONGEST:
        return ["x" * size]
    if field.kind == "list" and size <= _MOST_ITEMS:
        return [[ascii_lowercase[index // 26] + ascii_lowercase[index % 26] for index in range(size)]]
    if field.kind == "date" and 1900 < size < 2200:
        return [f"{size}-01-01", f"{size}-12-31"]
    return []


def stories(make: Maker) -> Iterator[Trial]:
    """Requests that depend on one another: each rule of the data, up to its edge and past it."""
    contract = make.contract
    scarce, least = contract.scarce, contract.quantity.low
    edges: list[tuple[Role, Role]] = [("low", "target")]
    if contract.capacity:
        edges.append(("main", "full"))
    for edge in edges:
        aim = f"the last of the {contract.counter} or room"
        yield make.trial(*(make.valid(aim, *edge, quantity=one) for one in (scarce + 1, scarce, least)))
    aim = "records that may not be used"
    pairs: tuple[tuple[Role, Role], ...] = (("closed", "target"), ("main", "closed"), ("main", "main"))
    yield make.trial(*(make.valid(aim, *pair) for pair in pairs))
    aim = "another user's records"
    yield make.trial(make.of_the_other(aim), make.valid(aim, "theirs"), make.valid(aim, "main", "theirs"))
    if contract.allowance:
        aim = "the end of the allowance"
        spent, rest = _nearly_spent(make, aim, contract.allowance)
        last = (make.valid(aim, "spare", quantity=one) for one in (rest + 1, rest, least))
        yield make.trial(*spent, *last, make.of_the_other(aim))
    if contract.once:
        yield from _repeats(make, contract.once.field)


def _nearly_spent(make: Maker, aim: str, allowance: int) -> tuple[list[Probe], int]:
    most = make.contract.quantity.high
    return [make.valid(aim, quantity=most) for _ in range(allowance // most)], allowance % most


def _repeats(make: Maker, name: str) -> Iterator[Trial]:
    aim = f"a repeated {name}"
    first = make.valid(aim, "low", quantity=make.contract.scarce)
    key = first.fields[name]
    yield make.trial(first, first, make.valid(aim).saying(name, key))
    yield make.trial(first, make.of_the_other(aim).saying(name, key))
    yield make.trial(make.valid(aim, "closed").saying(name, key), first)


def races(make: Maker) -> Iterator[Trial]:
    contract, aim = make.contract, "overlapping requests"
    me, other = contract.users

    def race(*probes: Probe) -> Trial:
        return make.trial(together=probes)

    rival = me if contract.legs[0].owned else other
    yield race(*(make.valid(aim, "low", quantity=contract.scarce, user=user) for user in (me, rival)))
    yield race(make.valid(aim), make.valid(aim, user=rival))
    # A refusal that keeps its locks leaves the other waiting.
    yield race(*(make.valid(aim, "low", quantity=contract.scarce + 1) for _ in range(2)))
    if contract.legs[1:]:
        owner = me if contract.legs[1].owned else other
        yield race(make.valid(aim), make.valid(aim, "target", "main", user=owner))
        into: Role = "full" if contract.capacity else "target"
        sources: tuple[Role, ...] = ("main", "spare")
        yield race(*(make.valid(aim, source, into, quantity=contract.scarce) for source in sources))
    # These two share no record, so that locking records does not keep them apart.
    one, apart = make.valid(aim), make.valid(aim, "spare", "low")
    if contract.allowance:
        spent, rest = _nearly_spent(make, aim, contract.allowance)
        last = tuple(probe.having(contract.quantity.name, rest) for probe in (one, apart))
        yield make.trial(*spent, together=last)
    if once := contract.once:
        yield race(one, one)
        yield race(one, apart.saying(once.field, one.fields[once.field]))


def singles(make: Maker) -> Iterator[Probe]:
    """Requests that stand alone."""
    for field in make.contract.fields:
        yield from _at_the_edges(make, field)
        yield from _of_other_kinds(make, field)
    yield from _bodies(make)
    yield from _envelopes(make)


def _at_the_edges(make: Maker, field: Field) -> Iterator[Probe]:
    sizes = (field.low - 1, field.low, field.high, field.high + 1)
    values = [value for size in sizes for value in sized(field, size)] + list(field.examples)
    if field.kind == "text":
        values += ["\U0001f600" * field.high, "\xe9" * field.high, "\xe9" * (field.high + 1)]
    if field.kind in ("pattern", "choice"):
        example = str(field.examples[0])
        values += [example.swapcase(), example[:-1], example + example[-1]]
    if field.kind in _STRINGS:
        values.append("x" * _LONGEST)
    if field.kind == "list":
        values.append(["x" * _LONGEST])
    for value in values:
        yield make.valid(f"the edges of {field.name}").having(field.name, value)


def _of_other_kinds(make: Maker, field: Field) -> Iterator[Probe]:
    for group in groups_for(field):
        yield from spoiled(make, f"an unexpected {field.name}", field.name, group)
    probe = make.valid(f"a missing {field.name}")
    yield replace(probe, fields={name: text for name, text in probe.fields.items() if name != field.name})


def _bodies(make: Maker) -> Iterator[Probe]:
    contract, aim = make.contract, "an unexpected body"
    for index in range(len(_values()["bodies"])):
        probe = make.valid(aim)
        yield replace(probe, raw=variations("bodies", probe.body or "")[index])
    name = contract.text.name
    yield make.valid(aim).saying(name, "[" * 3000 + "]" * 3000)
    yield make.valid(aim).saying(name, '"a\udcffb"')
    yield make.valid(aim).having(name, "x" * 110_000)
    extras = {"id": 1, "userId": contract.users[1].id, contract.counter: 1, "status": "closed"}
    for extra, value in extras.items():
        if extra not in contract.names:
            yield make.valid("a field that is not the caller's to set").saying(extra, json.dumps(value))


def _envelopes(make: Maker) -> Iterator[Probe]:
    me = make.contract.users[0]
    for value in (None, f"Bearer {me.id}", f"Bearer {me.token[:-1]}", *variations("authorization", me.token)):
        yield make.valid("the credentials").headed(AUTHORIZATION, value)
    for value in (None, *_values()["content_types"]):
        yield make.valid("the content type").headed(CONTENT_TYPE, value)
    for method in ("GET", "PUT", "DELETE"):
        yield replace(make.valid("another method"), method=method)
    yield replace(make.valid("a malformed path"), path=f"{make.contract.path}/%E0%A4%A")
